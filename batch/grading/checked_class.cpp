#include "batch/grading/checked_class.hpp"

#include <algorithm>
#include <array>

#include "batch/grading/copies.hpp"
#include "batch/grading/scores.hpp"
#include "core/text/message.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

CheckedSubmission& submission_of(std::vector<CheckedSubmission>& submissions, const std::string& submitter) {
  if (submissions.empty() || submissions.back().who.submitter != submitter) submissions.push_back({{{submitter}}});
  return submissions.back();
}

using Votes = std::array<std::size_t, kGames.size()>;

std::optional<Game> winner_of(const Votes& votes) {
  const auto* const most = std::ranges::max_element(votes);
  return std::ranges::count(votes, *most) > 1 ? std::nullopt : std::optional(kGames[most - votes.begin()]);
}

void doubt_other_game(CheckedSubmission& submission, std::optional<Game> game) {
  const auto other =
      std::ranges::find_if(submission.cases, [&](const CheckedCase& one) { return !one.error && one.game != game; });
  if (other == submission.cases.end()) return;
  const Message doubt = game ? at_path(other->name, message("use.other-game", name_of(*other->game), name_of(*game)))
                             : message("usage.games-tie");
  submission.who.upload_doubt = list_of({submission.who.upload_doubt, doubt});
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

std::optional<Game> CheckedClass::game() const {
  if (start.game) return start.game;
  Votes submitters{};
  for (const CheckedSubmission& submission : submissions) {
    Votes cases{};
    for (const CheckedCase& one : submission.cases) {
      if (one.game && uses_slot(one.excluded)) ++cases[static_cast<int>(*one.game)];
    }
    if (const std::optional<Game> own = winner_of(cases)) ++submitters[static_cast<int>(*own)];
  }
  return winner_of(submitters);
}

void CheckedClass::mark() {
  const std::optional<Game> common = game();
  for (CheckedSubmission& submission : submissions) doubt_other_game(submission, common);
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
