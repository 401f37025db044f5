#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "batch/report/explanation_data.hpp"
#include "batch/report/feedback_folder.hpp"
#include "batch/report/grade_reports.hpp"
#include "batch/report/gradebook.hpp"

namespace gridrun {
namespace {

/// A page holds nothing of a test that it does not reveal: not what the program printed either, which could be the
/// input. page/grade_feedback.js gives the form of the data.
class GradeFeedback final : public SinkOf<GradeFeedback> {
 public:
  explicit GradeFeedback(const ReportOptions& options)
      : folder_(options), messages_(options.messages()), reveal_(options.reveal) {}

  void on(const StartRecord& start) { start_ = start; }

  void on(const InputRecord& test) { tests_[test.name] = test; }

  void on(const FileRecord& file) {
    if (!not_read_.empty() && not_read_.back().submitter != file.submitter) not_read_.clear();
    if (file.not_read && !file.submitter.empty()) not_read_.push_back(file);
  }

  void on(const TestRecord& test) {
    if (test.verdict != Verdict::kAc && tests_.contains(test.name)) failures_.push_back(test);
  }

  void on(const CounterexampleRecord& found) { counterexample_ = found; }

  void on(const SubmissionRecord& one) {
    if (!one.latest) {
      earlier_.push_back({{"attempt", one.attempt},
                          {"file", one.file},
                          {"verdict", name_of(one.verdict)},
                          {"score", score_text(one)}});
    } else {
      if (!one.absent) write_page(one);
      earlier_.clear();
      not_read_.clear();
    }
    failures_.clear();
    counterexample_.reset();
  }

 private:
  void write_page(const SubmissionRecord& one) {
    std::ranges::stable_sort(failures_, {}, [&](const TestRecord& test) { return tests_.at(test.name).input.size(); });
    const std::size_t revealed = std::min<std::size_t>(reveal_, failures_.size());
    const std::size_t hidden = failures_.size() - revealed;
    PageData data = page_header(start_, start_.game);
    data.update(own_mark_data(one, not_read_, messages_));
    data.update({{"file", one.file},
                 {"passed", messages_("feedback.passed", one.passed, one.total)},
                 {"problems", problems_of(one)},
                 {"message", messages_(one.message)},
                 {"remarks", remarks_on(one)},
                 {"revealed", PageData::array()},
                 {"hidden", hidden == 0 ? "" : messages_("feedback.hidden", hidden)},
                 {"earlier", earlier_}});
    for (const TestRecord& test : std::span(failures_).first(revealed)) {
      const InputRecord& given = tests_.at(test.name);
      data["revealed"]
          .emplace_back(failure_data(test, messages_))
          .update({{"name", test.name},
                   {"verdict", name_of(test.verdict)},
                   {"input", given.input},
                   {"expected", given.expected}});
    }
    if (counterexample_ && reveal_ > 0)
      data["explanation"] = explanation_data(*counterexample_, messages_, /*with_replay=*/true);
    folder_.write(one.submitter, make_page(data, messages_, "grade_feedback.js"));
  }

  /// One for each way of failing, with the notes of its smallest test. What the hunt explains comes first, and the rest
  /// are in the order of those tests.
  [[nodiscard]] PageData problems_of(const SubmissionRecord& one) const {
    const auto in_words = [](Verdict verdict) { return message(fmt::format("verdict.{}", name_of(verdict))); };
    const auto problem = [&](const Message& cause, const Message& words, const std::vector<Message>& notes,
                             std::string_view kind) {
      return PageData{{"cause", messages_(cause)},
                      {"words", messages_(words)},
                      {"notes", messages_(notes)},
                      {"next", messages_(fmt::format("verdict.next.{}", kind))}};
    };
    PageData problems = PageData::array();
    if (failures_.empty() && one.verdict != Verdict::kAc)
      problems.push_back(problem({}, in_words(one.verdict), {}, name_of(one.verdict)));

    const auto kind_of = [](const auto& failure) { return std::pair(failure.verdict, failure.output_fault); };
    std::vector<const CounterexampleRecord*> explained;
    if (counterexample_) {
      explained.push_back(&*counterexample_);
      for (const CounterexampleRecord& other : counterexample_->also) explained.push_back(&other);
    }
    std::multimap<std::ptrdiff_t, PageData> ordered;
    for (const TestRecord& test : failures_) {
      if (&test != &*std::ranges::find(failures_, kind_of(test), kind_of)) continue;
      const auto found = std::ranges::find(explained, kind_of(test), [&](const auto* own) { return kind_of(*own); });
      ordered.emplace(found - explained.begin(),
                      problem(found == explained.end() ? Message() : main_cause(**found),
                              message("feedback.problem", in_words(test.verdict),
                                      std::ranges::count(failures_, kind_of(test), kind_of)),
                              &test - failures_.data() < reveal_ ? test.notes : test.notes_if_hidden,
                              test.output_fault ? name_of(*test.output_fault) : name_of(test.verdict)));
    }
    for (auto& [place, each] : ordered) problems.push_back(std::move(each));
    return problems;
  }

  [[nodiscard]] std::vector<std::string> remarks_on(const SubmissionRecord& one) const {
    std::vector<std::string> remarks;
    if (const std::optional<Limits> limits = one.limits ? one.limits : start_.limits; limits && ran_program(one)) {
      remarks.push_back(messages_(one.limits ? "feedback.limits" : "feedback.base-limits",
                                  fmt::format("{:g}", limits->seconds), limits->memory_mib, limits->output_mib));
    }
    if (one.total_weight)
      remarks.push_back(messages_("feedback.weighted", points_text(one.passed_weight), points_text(one.total_weight)));
    const std::int64_t not_run = one.total - one.passed - std::ssize(failures_);
    if (!failures_.empty() && not_run > 0) remarks.push_back(messages_("feedback.not-run", not_run));

    // The notes of failed tests are given with the problems.
    std::vector<Message> notes = one.notes;
    for (const TestRecord& test : failures_) {
      for (const Message& note : test.notes) std::erase(notes, note);
    }
    if (!notes.empty()) remarks.push_back(messages_("page.notes") + ": " + messages_(notes));
    return remarks;
  }

  [[nodiscard]] bool ran_program(const SubmissionRecord& one) const {
    return one.language != "outputs" && (one.passed > 0 || !failures_.empty());
  }

  FeedbackFolder folder_;
  Messages messages_;
  int reveal_;
  StartRecord start_;
  std::map<std::string, InputRecord> tests_;

  // Of the submitter and the attempt whose records are coming in.
  PageData earlier_ = PageData::array();
  std::vector<FileRecord> not_read_;
  std::vector<TestRecord> failures_;
  std::optional<CounterexampleRecord> counterexample_;
};

}  // namespace

std::unique_ptr<RecordSink> make_grade_feedback(const ReportOptions& options) {
  return std::make_unique<GradeFeedback>(options);
}

}  // namespace gridrun
