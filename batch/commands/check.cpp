#include "batch/commands/check.hpp"

#include <algorithm>
#include <iterator>

#include "batch/intake/case_files.hpp"
#include "batch/intake/neighbours.hpp"
#include "batch/intake/no_inputs.hpp"
#include "batch/records/duplicates.hpp"
#include "batch/runner/in_order.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

struct Submission {
  const Submitter* submitter = nullptr;
  CaseFiles files;
};

/// Writes the records of submissions in order: a submitter, the cases, and then the notes about stray files.
class SubmissionRecorder {
 public:
  SubmissionRecorder(Recorder& recorder, const std::vector<Submission>& submissions)
      : recorder_(recorder), submissions_(submissions) {}

  void write(std::size_t submission, const File& input, const CheckedFile& checked) {
    finish_submissions_before(submission);
    const AnsweredFile& answered = checked.answered();
    introduce(submissions_[submission], !answered.prose);
    auto& one = std::get<CaseRecord>(record_);
    one.submitter = submissions_[submission].submitter->name;
    for (std::size_t index = 0; index < answered.record_count(); ++index) {
      checked.fill(one, index);
      duplicates_.mark(one);
      recorder_.write(record_);
    }
    if (answered.prose) {
      ++prose_files_;
      write_note(submissions_[submission], prose_note(input));
    }
  }

  void finish_submissions_before(std::size_t submission) {
    for (; current_ < submission; ++current_, introduced_ = false) {
      const CaseFiles& files = submissions_[current_].files;
      introduce(submissions_[current_], !files.unpaired_answers.empty());
      recorder_.skip(files.others);
      for (const File* file : files.unpaired_answers) write_note(*file, "file.answer-without-input");
      for (const File* file : files.superseded) write_note(*file, "file.superseded");
    }
  }

  [[nodiscard]] std::size_t prose_files() const { return prose_files_; }

 private:
  void introduce(const Submission& submission, bool has_work) {
    const Submitter& submitter = *submission.submitter;
    if (introduced_ || (submitter.loose && !has_work)) return;
    introduced_ = true;
    recorder_.write(SubmitterRecord{submitter.name, submitter.id, submitter.late});
  }

  void write_note(const File& file, const char* key) {
    write_note(submissions_[current_],
               {.name = std::string(file.name), .path = file.display_path(), .message = message(key)});
  }

  void write_note(const Submission& submission, NoteRecord note) {
    note.submitter = submission.submitter->name;
    recorder_.skip(1);
    recorder_.write(note);
  }

  Recorder& recorder_;
  const std::vector<Submission>& submissions_;
  std::size_t current_ = 0;
  bool introduced_ = false;
  std::size_t prose_files_ = 0;
  DuplicateFinder duplicates_;
  Record record_ = CaseRecord{};
};

}  // namespace

ExitStatus run_command(const CheckOptions& options, const Context& context) {
  context.workers.start_in_background();
  const Listing listing(with_neighbouring_answers(options.paths), is_case_name);
  const std::vector<Submitter> submitters =
      find_submitters(listing, attribution_of_cases(display_name(options.submitter)));

  std::vector<Submission> submissions;
  std::size_t all_inputs = 0;
  for (std::size_t i = 0; i < submitters.size(); ++i) {
    CaseFiles files = pair_case_files(submitters[i]);
    all_inputs += files.inputs.size();
    if (context.shard.takes(i)) submissions.push_back({&submitters[i], std::move(files)});
  }
  if (all_inputs == 0) fail_for_lack_of_inputs(options.paths);

  std::vector<CaseFile> work;
  std::vector<std::size_t> submission_of;
  work.reserve(all_inputs);
  for (std::size_t submission = 0; submission < submissions.size(); ++submission) {
    std::ranges::move(submissions[submission].files.inputs, std::back_inserter(work));
    submission_of.resize(work.size(), submission);
  }
  context.progress.total = std::ssize(work);

  StartRecord start = context.start(Verb::kCheck);
  start.strict = options.policy.strict;
  start.require_answers = options.policy.require_answers;
  start.coverage = options.policy.coverage;
  Recorder recorder(context.sink, start);
  SubmissionRecorder submission_recorder(recorder, submissions);
  for_each_in_order(
      context.workers, work, {kInputsPerTask},
      [&](std::span<const CaseFile> inputs) { return check_files(inputs, options.policy, context); },
      [&](const CaseFile& files, const CheckedFile& checked) {
        submission_recorder.write(submission_of[&files - work.data()], *files.input, checked);
        ++context.progress.done;
      });
  submission_recorder.finish_submissions_before(submissions.size());

  if (submission_recorder.prose_files() == all_inputs) fail_for_lack_of_inputs(options.paths);
  return recorder.finish();
}

}  // namespace gridrun
