#include "batch/report/check_feedback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "batch/report/check_summary.hpp"
#include "batch/report/feedback_folder.hpp"
#include "batch/report/strength_text.hpp"
#include "core/cases/replay_data.hpp"
#include "core/testgen/mistake_search.hpp"

namespace gridrun {
namespace {

/// The largest take over a megabyte each.
constexpr std::size_t kMostReplays = 10;

class CheckFeedback final : public RecordSink {
 public:
  explicit CheckFeedback(const ReportOptions& options) : folder_(options), messages_(options.messages()) {}

  void write(const Record& record) override {
    summary_.write(record);
    cases_.resize(summary_.entries().size());
    if (const auto* one = std::get_if<CheckedCase>(&record); one != nullptr) add_case(*one);
    if (!std::holds_alternative<EndRecord>(record)) return;
    for (std::size_t i = 0; i < cases_.size(); ++i) write_page(summary_.entries()[i], cases_[i]);
  }

 private:
  struct Cases {
    PageData rows = PageData::array();
    std::set<Game> games;
    std::set<std::string> would_catch;
    std::vector<std::pair<std::size_t, SharedSetup>> replays;  // with the row of each
  };

  void add_case(const CheckedCase& one) {
    Cases& cases = cases_.back();
    if (one.game) cases.games.insert(*one.game);
    if (one.verdict == Verdict::kWa && one.input && cases.replays.size() < kMostReplays) {
      cases.replays.emplace_back(cases.rows.size(), one.input);
    }
    if (one.would_catch) cases.would_catch.insert(one.would_catch->begin(), one.would_catch->end());
    const Message detail = list_of({detail_of(one, Reader::kSubmitter), warnings_of(one)});
    cases.rows.push_back({{"name", one.name}, {"verdict", name_of(one.verdict)}, {"detail", messages_(detail)}});
  }

  [[nodiscard]] bool has_different_weights() const {
    std::set<double> weights;
    for (const MistakeRecord& mistake : summary_.mistakes()) {
      if (mistake.catchable) weights.insert(mistake.weight);
    }
    return weights.size() > 1;
  }

  /// By topic, the mistakes that earn the submitter less than full credit. A program's name could be a classmate's, and
  /// so is left out.
  [[nodiscard]] PageData hints_for(const CheckSummary::Entry& entry, const Cases& cases) const {
    PageData topics = PageData::array();
    const std::vector<MistakeRecord>& mistakes = summary_.mistakes();
    const std::string row = heat_row(entry, mistakes);
    const bool weights_differ = has_different_weights();
    for (std::size_t i = 0; i < row.size() && !summary_.start().programs; ++i) {
      if (row[i] == '-') continue;
      const std::string topic = messages_(mistakes[i].topic);
      if (topics.empty() || topics.back()["topic"] != topic) {
        const PageData none = PageData::array();
        topics.push_back({{"topic", topic}, {"total", 0}, {"missed", none}, {"forfeited", none}, {"partial", none}});
      }
      PageData& own = topics.back();
      own["total"] = own["total"].get<int>() + 1;
      const Message description =
          weights_differ ? message("strength.weighs", mistakes[i].description, fmt::format("{}", mistakes[i].weight))
                         : mistakes[i].description;
      if (row[i] == '.')
        own[cases.would_catch.contains(mistakes[i].name) ? "forfeited" : "missed"].push_back(messages_(description));
      if (row[i] != '+') continue;
      const PartCredit& part = *std::ranges::find(entry.who.strength->partial, mistakes[i].name, &PartCredit::name);
      own["partial"].push_back(messages_("strength.part-credit", description, percentage(100 * part.credit), part.size,
                                         kFullCreditFactor * mistakes[i].least_size));
    }
    return topics;
  }

  [[nodiscard]] std::string describe(const Strength& strength) const {
    const StartRecord& start = summary_.start();
    std::vector<Message> sentences{message(start.programs ? "strength.own-programs" : "strength.own-mistakes",
                                           strength.caught, strength.catchable)};
    const auto given = std::ranges::count(summary_.mistakes(), true, &MistakeRecord::given);
    if (given > 0) sentences.push_back(message("strength.own-given", given));
    if (!strength.partial.empty()) sentences.push_back(message("strength.own-partial", strength.partial.size()));
    if (has_different_weights()) sentences.push_back(message("strength.own-weighted"));
    return messages_(list_of(sentences, " "));
  }

  void write_page(const CheckSummary::Entry& entry, Cases& cases) {
    if (entry.who.absent) return;
    for (const auto& [row, setup] : cases.replays) cases.rows[row]["replay"] = replay_data(*setup);
    const StartRecord& start = summary_.start();
    PageData data = page_header(start, start.game);
    for (const Game game : cases.games) name_judge(data, start.judge, game);
    data.update(own_mark_data(entry.who, entry.not_read, messages_));
    data.update(
        {{"notes", messages_(entry.own_notes)}, {"cases", std::move(cases.rows)}, {"topics", hints_for(entry, cases)}});
    if (entry.who.strength) data["strength"] = describe(*entry.who.strength);
    folder_.write(entry.who.submitter, make_page(data, messages_, "check_feedback.js"));
  }

  FeedbackFolder folder_;
  Messages messages_;
  CheckSummary summary_;
  std::vector<Cases> cases_;  // for each of the gradebook's entries
};

}  // namespace

std::unique_ptr<RecordSink> make_check_feedback(const ReportOptions& options) {
  return std::make_unique<CheckFeedback>(options);
}

}  // namespace gridrun
