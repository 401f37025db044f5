#pragma once

// Which of a submitter's programs are graded. Whether a program's answers are right is never looked at.

#include <memory>
#include <span>
#include <vector>

#include "batch/judge/program.hpp"
#include "batch/runner/generated_suite.hpp"

namespace gridrun {

struct ChosenProgram {
  const Attempt* attempt = nullptr;
  std::unique_ptr<Program> program;  // if it had to be built for the choice
};

struct ProgramChoice {
  std::vector<ChosenProgram> programs;  // the last is the one that counts
  std::vector<FileUse> uses;            // one for each source
};

/// Whether the choice needs programs to be run, and so a judge.
bool needs_trial(const FoundPrograms& found);

/// Of several programs of one time, the candidates are those that print an answer of the right shape to one of the
/// smallest `tests`. `judge` may be null unless needs_trial().
ProgramChoice choose_programs(const FoundPrograms& found, std::span<const TestCase> tests, const JudgeContext* judge,
                              const Workers& workers);

}  // namespace gridrun
