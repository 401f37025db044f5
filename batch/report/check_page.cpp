#include "batch/report/check_page.hpp"

#include <nlohmann/json.hpp>

#include "batch/report/check_summary.hpp"
#include "batch/report/run_page.hpp"
#include "batch/report/strength_text.hpp"
#include "batch/system/write_file.hpp"
#include "core/games/games.hpp"

namespace gridrun {
namespace {

class CheckPage final : public SinkOf<CheckPage> {
 public:
  CheckPage(std::string path, Messages messages) : path_(std::move(path)), messages_(messages) {}

  void on(const StartRecord& start) {
    data_ = page_header(start, start.game);
    data_["situations"] = PageData::object();
    summary_.on(start);
  }

  void on(const SubmitterRecord& submitter) { summary_.on(submitter); }

  void on(const MistakeRecord& mistake) { summary_.on(mistake); }

  void on(const BaselineRecord& baseline) {
    const auto rendered = [&](const std::vector<Message>& all) {
      PageData texts = PageData::array();
      for (const Message& said : all) texts.push_back(messages_(said));
      return texts;
    };
    data_["baseline"] = {{"facts", rendered(describe_baseline(baseline, summary_.start()))},
                         {"warnings", rendered(warnings_about(baseline, summary_.start()))}};
  }

  void on(const CheckedCase& one) {
    summary_.on(one);
    name_judge(data_, summary_.start().judge, one.game);
    cases_.resize(summary_.entries().size());
    cases_.back().push_back(case_row(one, one.verdict, messages_(list_of({detail_of(one), warnings_of(one)}))));
  }

  void on(const NoteRecord& note) {
    summary_.on(note);
    add_note(data_, note, messages_);
  }

  void on(const CopiesRecord& group) {
    summary_.on(group);
    PageData cases = PageData::array();
    for (const SharedCase& shared : group.cases) cases.push_back(joined(shared.names, ", "));
    data_["copies"].push_back(
        {{"submitters", group.submitters}, {"shared", messages_(describe_copies(group))}, {"cases", cases}});
  }

  void on(const EndRecord& end) {
    summary_.on(end);
    cases_.resize(summary_.entries().size());
    data_["submitters"] = PageData::array();
    for (std::size_t i = 0; i < cases_.size(); ++i) add_submitter(summary_.entries()[i], std::move(cases_[i]));
    if (summary_.start().strength) add_strength();
    write_report(path_, make_page(data_, messages_, "check.js"));
  }

 private:
  void add_strength() {
    PageData mistakes = PageData::array();
    for (const MistakeRecord& mistake : summary_.mistakes()) {
      mistakes.push_back({{"name", messages_(title_of(mistake, summary_.start()))},
                          {"detail", messages_(detail_of(mistake, summary_.start()))},
                          {"catchable", mistake.catchable},
                          {"caughtBy", mistake.caught_by}});
    }
    data_["strength"] = {{"programs", summary_.start().programs}, {"mistakes", mistakes}};
  }

  void add_submitter(const CheckSummary::Entry& entry, PageData cases) {
    PageData coverage = PageData::object();
    for (const auto& [game, own] : entry.coverage) {
      coverage[name_of(game)] = {{"cases", own.cases}, {"counts", own.counts}};
      data_["situations"][name_of(game)] = names_of(game, Situations().set());
    }
    data_["submitters"]
        .emplace_back(mark_data(entry.who, messages_))
        .update({{"heat", heat_row(entry, summary_.mistakes())},
                 {"notes", messages_(entry.notes())},
                 {"coverage", std::move(coverage)},
                 {"cases", cases.is_null() ? PageData::array() : std::move(cases)}});
  }

  std::string path_;
  Messages messages_;
  CheckSummary summary_;
  PageData data_;
  std::vector<PageData> cases_;  // for each of the book's entries
};

}  // namespace

std::unique_ptr<RecordSink> make_check_page(std::string path, Messages messages) {
  return std::make_unique<CheckPage>(std::move(path), messages);
}

}  // namespace gridrun
