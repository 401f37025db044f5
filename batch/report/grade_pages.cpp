#include <map>
#include <nlohmann/json.hpp>

#include "batch/report/feedback_folder.hpp"
#include "batch/report/grade_reports.hpp"
#include "batch/report/replay_data.hpp"
#include "batch/report/table.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"

namespace gridrun {
namespace {

/// page/grade.js gives the form of the data.
class GradePages final : public SinkOf<GradePages> {
 public:
  explicit GradePages(ReportOptions options) : options_(std::move(options)), messages_(options_.messages()) {}

  void on(const StartRecord& start) {
    common_ = {{"version", start.version},
               {"judge", name_of(start.judge)},
               {"game", start.game ? name_of(*start.game) : ""},
               {"verdicts", kVerdictNames},
               {"failures", PageData::array()}};
  }

  void on(const InputRecord& test) {
    positions_[test.name] = tests_.size();
    tests_.push_back(test);
  }

  void on(const TestRecord& test) {
    const auto known = positions_.find(test.name);
    if (known == positions_.end()) return;
    results_.resize(tests_.size(), -1);
    results_[known->second] = static_cast<int>(test.verdict);
    if (test.verdict == Verdict::kAc) return;
    failures_.push_back({{"test", known->second},
                         {"got", test.got},
                         {"message", test.message},
                         {"notes", messages_(test.notes)},
                         {"cpu", test.cpu_ms},
                         {"memory", test.memory_kib}});
  }

  void on(const CounterexampleRecord& found) { counterexample_ = found; }

  void on(const SubmissionRecord& one) {
    PageData attempt{{"submitter", one.submitter},
                     {"id", one.id},
                     {"late", one.late},
                     {"attempt", one.attempt},
                     {"latest", one.latest},
                     {"file", one.file},
                     {"language", one.language},
                     {"verdict", name_of(one.verdict)},
                     {"score", score_text(one)},
                     {"passed", one.passed},
                     {"message", messages_(one.message)},
                     {"notes", messages_(one.notes)},
                     {"results", std::exchange(results_, {})},
                     {"failures", std::exchange(failures_, PageData::array())}};
    const bool has_own_page = options_.wants_feedback() && !one.standing.absent;
    for (const bool own : {false, true}) {
      if (own ? !has_own_page : options_.html.empty()) continue;
      if (counterexample_) attempt["explanation"] = explanation_data(*counterexample_, messages_, /*with_replay=*/own);
      attempt["review"] = own ? "" : messages_(one.standing.review);
      (own ? own_attempts_ : all_attempts_).push_back(attempt);
    }
    counterexample_.reset();
    if (one.latest && has_own_page) {
      feedback_.write(one.submitter, page_of(one.submitter, std::exchange(own_attempts_, PageData::array())));
    }
  }

  void on(const NoteRecord& note) {
    if (note.failure) common_["failures"].push_back(messages_(at_path(note.path, note.message)));
  }

  void on(const EndRecord& /*end*/) {
    if (!options_.html.empty()) write_report(options_.html, page_of(messages_("page.grade"), std::move(all_attempts_)));
  }

 private:
  /// A page holds only the inputs that its own attempts failed.
  [[nodiscard]] std::string page_of(const std::string& title, PageData attempts) const {
    PageData data = common_;
    data["title"] = title;
    for (const InputRecord& test : tests_) data["tests"].push_back({{"name", test.name}});
    for (const PageData& attempt : attempts) {
      for (const PageData& failure : attempt["failures"]) {
        const auto test = failure["test"].get<std::size_t>();
        data["tests"][test].update({{"input", tests_[test].input}, {"expected", tests_[test].expected}});
      }
    }
    data["attempts"] = std::move(attempts);
    return make_page(std::move(data), messages_, {"table.js", "board.js", "player.js", "grade.js"});
  }

  ReportOptions options_;
  Messages messages_;
  PageData common_;
  std::vector<InputRecord> tests_;
  std::map<std::string, std::size_t> positions_;
  FeedbackFolder feedback_{options_};
  PageData all_attempts_ = PageData::array();
  PageData own_attempts_ = PageData::array();

  // Of the attempt whose records are coming in.
  std::vector<int> results_;
  PageData failures_ = PageData::array();
  std::optional<CounterexampleRecord> counterexample_;
};

}  // namespace

std::unique_ptr<RecordSink> make_grade_pages(const ReportOptions& options) {
  return std::make_unique<GradePages>(options);
}

}  // namespace gridrun
