#include "batch/judge/graded_hand_in.hpp"

#include <algorithm>

#include "batch/judge/program_choice.hpp"

namespace gridrun {
namespace {

void grade_program(ChosenProgram& chosen, GradedAttempt& graded, const GradingJob& job) {
  const Attempt& attempt = *chosen.attempt;
  const auto program = chosen.program ? std::move(chosen.program) : std::make_unique<Program>(attempt, *job.judge);
  graded.grade_program(attempt, *program, job.stop_after, job.context);
  if (job.hunt == nullptr || !graded.first_failure) return;
  Hunter hunter(attempt, *program, *job.judge, *job.hunt, job.context);
  graded.counterexample = hunter.explain(*graded.first_failure);
}

void doubt_sources_left_out(std::span<FileUse> sources) {
  for (FileUse& use : sources) {
    if (use.reason.key == "use.no-program") use = {use.file, use.role, message("use.maybe-needed"), true};
  }
}

/// A program that reads nothing may be only what made the outputs, and they the work.
void set_outputs_aside(HandedInOutputs& outputs, const Attempt& program) {
  const bool may_be_the_work = !program.reads_input && 2 * outputs.tests_answered >= outputs.claims.size();
  for (FileUse& use : outputs.uses) {
    if (use.role == FileRole::kOutput || use.reason.key == "use.output-without-test")
      use = {use.file, FileRole::kUnused, message("use.output-beside-program"), may_be_the_work};
  }
}

}  // namespace

GradedHandIn::GradedHandIn(const Submitter& submitter, const FoundPrograms& found, const GradingJob& job) {
  ProgramChoice choice = choose_programs(found, job.set.tests, job.judge, job.context.workers);
  HandedInOutputs outputs = find_outputs(submitter, choice.uses, job.set.tests);
  const bool has_program = !choice.programs.empty();
  if (has_program) set_outputs_aside(outputs, *choice.programs.back().attempt);

  const std::size_t count = job.dry_run ? 0 : std::max<std::size_t>(choice.programs.size(), 1);
  for (std::size_t i = 0; i < count; ++i)
    attempts_.emplace_back(submitter, static_cast<int>(i + 1), i + 1 == count, job.set);
  job.context.workers.for_each(count, [&](std::size_t i) {
    has_program ? grade_program(choice.programs[i], attempts_[i], job)
                : attempts_[i].grade_outputs(outputs, job.context.rules.judge);
  });
  if (count > 0 && attempts_.back().submission().verdict == Verdict::kCe) doubt_sources_left_out(choice.uses);

  std::vector<FileUse> uses = std::move(choice.uses);
  std::ranges::move(outputs.uses, std::back_inserter(uses));
  if (!has_program && outputs.tests_answered == 0) doubt_unused(uses, submitter);
  files_ = file_records(uses, submitter.name);
  if (count == 0) return;
  Message& review = attempts_.back().submission().standing.review;
  review = list_of({review, review_of(uses, submitter)});
}

void GradedHandIn::write_to(Recorder& recorder) {
  for (FileRecord& file : files_) recorder.write(std::move(file));
  for (GradedAttempt& attempt : attempts_) attempt.write_to(recorder);
}

}  // namespace gridrun
