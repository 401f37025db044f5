#include <map>
#include <nlohmann/json.hpp>

#include "batch/report/explanation_data.hpp"
#include "batch/report/grade_reports.hpp"
#include "batch/report/gradebook.hpp"
#include "batch/system/write_file.hpp"
#include "core/games/games.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

/// As places in the game's list.
std::vector<std::size_t> situations_reached_by(const InputRecord& test) {
  const ParsedFile parsed = parse(test.input);
  const Situations reached = parsed.setups.empty() ? Situations() : situations_of(parsed.setups.front());
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < reached.size(); ++i) {
    if (reached[i]) places.push_back(i);
  }
  return places;
}

/// page/grade.js gives the form of the data.
class GradePage final : public SinkOf<GradePage> {
 public:
  GradePage(std::string path, Messages messages) : path_(std::move(path)), messages_(messages) {}

  void on(const StartRecord& start) {
    const Game game = start.game.value_or(Game());
    is_weighted_ = !start.weights.empty();
    data_ = page_header(start, start.game);
    data_.update({{"game", name_of(game)},
                  {"situations", names_of(game, Situations().set())},
                  {"verdicts", kVerdictNames},
                  {"tests", PageData::array()},
                  {"latest", PageData::array()}});
  }

  void on(const InputRecord& test) {
    positions_[test.name] = tests_.size();
    tests_.push_back(test);
    data_["tests"].push_back({{"name", test.name}, {"situations", situations_reached_by(test)}});
    if (is_weighted_) data_["tests"].back()["weight"] = test.weight;
  }

  void on(const TestRecord& test) {
    const auto known = positions_.find(test.name);
    if (known == positions_.end()) return;
    const std::size_t position = known->second;
    results_.resize(tests_.size(), -1);
    results_[position] = static_cast<int>(test.verdict);
    if (test.verdict == Verdict::kAc) return;
    failures_.emplace_back(failure_data(test, messages_))["test"] = position;
    // Only a test that someone fails is shown in full.
    if (PageData& shown = data_["tests"][position]; !shown.contains("input"))
      shown.update({{"input", tests_[position].input}, {"expected", tests_[position].expected}});
  }

  void on(const CounterexampleRecord& found) {
    explanation_ = explanation_data(found, messages_, /*with_replay=*/false);
  }

  void on(const SubmissionRecord& one) {
    PageData attempt = mark_data(one, messages_);
    attempt.update({{"attempt", one.attempt},
                    {"file", one.file},
                    {"language", one.language},
                    {"verdict", name_of(one.verdict)},
                    {"passed", one.passed},
                    {"message", messages_(one.message)},
                    {"notes", messages_(one.notes)},
                    {"results", std::exchange(results_, {})},
                    {"failures", std::exchange(failures_, PageData::array())},
                    {"explanation", std::exchange(explanation_, {})}});
    if (one.latest) attempt["earlier"] = std::exchange(earlier_, PageData::array());
    (one.latest ? data_["latest"] : earlier_).push_back(std::move(attempt));
  }

  void on(const NoteRecord& note) { add_note(data_, note, messages_); }

  void on(const EndRecord& /*end*/) { write_report(path_, make_page(data_, messages_, "grade.js")); }

 private:
  std::string path_;
  Messages messages_;
  PageData data_;
  bool is_weighted_ = false;
  std::vector<InputRecord> tests_;
  std::map<std::string, std::size_t> positions_;

  // Of the submitter and the attempt whose records are coming in.
  PageData earlier_ = PageData::array();
  std::vector<int> results_;
  PageData failures_ = PageData::array();
  PageData explanation_;
};

}  // namespace

std::unique_ptr<RecordSink> make_grade_page(std::string path, Messages messages) {
  return std::make_unique<GradePage>(std::move(path), messages);
}

}  // namespace gridrun
