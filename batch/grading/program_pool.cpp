#include "batch/grading/program_pool.hpp"

#include <algorithm>

#include "core/games/games.hpp"

namespace gridrun {
namespace {

TrialOutcome outcome_of(Program& program, std::span<const Test* const> tests) {
  // A fault of gridrun's own must not pass the choice to another program.
  if (program.verdict() != Verdict::kAc)
    return program.verdict() == Verdict::kJe ? TrialOutcome::kCandidate : TrialOutcome::kFails;
  TrialOutcome outcome = TrialOutcome::kSilent;
  for (const Test* test : tests) {
    const RunResult run = program.result_on(*test);
    if (run.has_answer_shape || run.verdict == Verdict::kJe) return TrialOutcome::kCandidate;
    if (run.verdict != Verdict::kWa) outcome = TrialOutcome::kFails;
    if (!run.got.empty()) outcome = std::max(outcome, TrialOutcome::kOtherOutput);
  }
  return outcome;
}

}  // namespace

ProgramPool::ProgramPool(JudgeOptions options, const Limits& limits, std::vector<std::string> hidden,
                         std::span<const Test> tests, const Context& context)
    : options_(std::move(options)),
      limits_(limits),
      hidden_(std::move(hidden)),
      context_(context),
      toolchains_(options_.config) {
  constexpr std::size_t kTestsTried = 3;
  for (const Test& test : tests) smallest_.push_back(&test);
  std::ranges::stable_sort(smallest_, {}, [](const Test* test) { return test->extent; });
  smallest_.resize(std::min(smallest_.size(), kTestsTried));
}

ProgramRequest ProgramPool::request(ProblemNames problem) {
  return {toolchains_, std::move(problem), std::bind_front(&ProgramPool::try_out, this)};
}

const JudgeContext& ProgramPool::judge() {
  const std::scoped_lock lock(lock_);
  if (!judge_) judge_ = open_judge(options_, limits_, hidden_, context_);
  return *judge_;
}

std::unique_ptr<Program> ProgramPool::take(const Attempt& attempt) {
  if (const std::scoped_lock lock(lock_); tried_.contains(&attempt))
    return std::move(tried_.extract(&attempt).mapped());
  return std::make_unique<Program>(attempt, judge());
}

TrialOutcome ProgramPool::try_out(const Attempt& attempt) {
  std::unique_ptr<Program> program = take(attempt);
  const TrialOutcome outcome = outcome_of(*program, smallest_);
  program->close_sandboxes();
  const std::scoped_lock lock(lock_);
  tried_[&attempt] = std::move(program);
  return outcome;
}

}  // namespace gridrun
