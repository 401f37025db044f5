#include "batch/marking/checked_class.hpp"

#include "batch/marking/copies.hpp"
#include "batch/marking/scores.hpp"
#include "core/pairing/names.hpp"
#include "core/pairing/natural_order.hpp"

namespace gridrun {
namespace {

CheckedSubmission& submission_of(std::vector<CheckedSubmission>& submissions, const std::string& submitter) {
  if (submissions.empty() || submissions.back().who.submitter != submitter) submissions.push_back({{{submitter}}});
  return submissions.back();
}

}  // namespace

void CheckedClass::add(Record record) {
  clear_marks(record);
  if (auto* mistake = std::get_if<MistakeRecord>(&record)) {
    mistakes.push_back(std::move(*mistake));
  } else if (auto* note = std::get_if<NoteRecord>(&record)) {
    (note->submitter.empty() ? notes : submission_of(submissions, note->submitter).notes).push_back(std::move(*note));
  } else if (auto* file = std::get_if<FileRecord>(&record)) {
    (file->submitter.empty() ? files : submission_of(submissions, file->submitter).files).push_back(std::move(*file));
  } else if (auto* one = std::get_if<CheckedCase>(&record)) {
    submission_of(submissions, one->submitter).cases.push_back(std::move(*one));
  } else if (auto* who = std::get_if<SubmitterRecord>(&record)) {
    submission_of(submissions, who->submitter).who = std::move(*who);
  } else if (auto* saved = std::get_if<BaselineRecord>(&record)) {
    baseline = std::move(*saved);
  }
}

void CheckedClass::mark() {
  copies = find_copies(submissions);
  score_class(*this);
}

void CheckedClass::write_to(Marker& marker) && {
  for (MistakeRecord& mistake : mistakes) marker.write(std::move(mistake));
  for (NoteRecord& note : notes) marker.write(std::move(note));
  sort_naturally(files, [](const FileRecord& file) -> std::string_view { return file.path; });
  for (FileRecord& file : files) marker.write(std::move(file));
  for (CheckedSubmission& submission : submissions) {
    submission.who.cases = std::ssize(submission.cases);
    if (!start.dry_run) marker.write(std::move(submission.who));
    for (FileRecord& file : submission.files) marker.write(std::move(file));
    for (CheckedCase& one : submission.cases) marker.write(std::move(one));
    for (NoteRecord& note : submission.notes) marker.write(std::move(note));
  }
  for (CopiesRecord& group : copies) marker.write(std::move(group));
  if (baseline) marker.write(std::move(*baseline));
}

void clear_marks(Record& record) {
  if (auto* one = std::get_if<CheckedCase>(&record)) {
    one->same_as.reset();
    one->similar_to.clear();
    one->difference = {};
    one->redundant = false;
  } else if (auto* who = std::get_if<SubmitterRecord>(&record)) {
    who->score = who->computed = 0;
    who->strength.reset();
  } else if (auto* mistake = std::get_if<MistakeRecord>(&record)) {
    mistake->catchable = false;
    mistake->caught_by = 0;
    mistake->first_input.clear();
  }
}

}  // namespace gridrun
