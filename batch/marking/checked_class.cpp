#include "batch/marking/checked_class.hpp"

#include "batch/intake/names.hpp"
#include "batch/marking/copies.hpp"
#include "batch/marking/scores.hpp"

namespace gridrun {
namespace {

CheckedSubmission& submission_of(std::vector<CheckedSubmission>& submissions, const std::string& submitter) {
  if (submissions.empty() || submissions.back().who.submitter != submitter) submissions.push_back({{submitter}});
  return submissions.back();
}

}  // namespace

void CheckedClass::add(Record record) {
  if (auto* mistake = std::get_if<MistakeRecord>(&record)) {
    mistakes.push_back(std::move(*mistake));
  } else if (auto* note = std::get_if<NoteRecord>(&record)) {
    (note->submitter.empty() ? notes : submission_of(submissions, note->submitter).notes).push_back(std::move(*note));
  } else if (auto* file = std::get_if<FileRecord>(&record)) {
    (file->submitter.empty() ? files : submission_of(submissions, file->submitter).files).push_back(std::move(*file));
  } else if (auto* one = std::get_if<CaseRecord>(&record)) {
    CheckedSubmission& submission = submission_of(submissions, one->submitter);
    submission.has_row = true;
    submission.cases.push_back(std::move(*one));
  } else if (auto* who = std::get_if<SubmitterRecord>(&record)) {
    CheckedSubmission& submission = submission_of(submissions, who->submitter);
    submission.has_row = true;
    submission.who = std::move(*who);
  }
}

void CheckedClass::mark() {
  copies = find_copies(submissions);
  score_class(*this);
}

void CheckedClass::write_to(Recorder& recorder) && {
  for (MistakeRecord& mistake : mistakes) recorder.write(std::move(mistake));
  for (NoteRecord& note : notes) recorder.write(std::move(note));
  sort_naturally(files, [](const FileRecord& file) -> std::string_view { return file.path; });
  for (FileRecord& file : files) recorder.write(std::move(file));
  for (CheckedSubmission& submission : submissions) {
    if (submission.has_row && !start.dry_run) recorder.write(std::move(submission.who));
    for (FileRecord& file : submission.files) recorder.write(std::move(file));
    for (CaseRecord& one : submission.cases) recorder.write(std::move(one));
    for (NoteRecord& note : submission.notes) recorder.write(std::move(note));
  }
  for (CopiesRecord& group : copies) recorder.write(std::move(group));
}

void clear_marks(Record& record) {
  if (auto* one = std::get_if<CaseRecord>(&record)) {
    one->same_as.reset();
    one->similar_to.clear();
    one->difference = {};
    one->redundant = false;
  } else if (auto* who = std::get_if<SubmitterRecord>(&record)) {
    who->mark = {};
  } else if (auto* mistake = std::get_if<MistakeRecord>(&record)) {
    mistake->catchable = false;
    mistake->caught_by = 0;
    mistake->first_input.clear();
  }
}

bool is_good(const CaseRecord& one, const StartRecord& start) {
  return one.verdict && (passes(*one.verdict) || (one.verdict == Verdict::kMissing && !start.require_answers));
}

}  // namespace gridrun
