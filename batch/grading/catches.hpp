#pragma once

// What each of a class's inputs catches: mistakes of the catalogue, or real programs.

#include <span>
#include <string>

#include "batch/grading/problem.hpp"
#include "batch/grading/test_set.hpp"
#include "batch/programs/build.hpp"
#include "batch/programs/program.hpp"
#include "batch/results/results.hpp"

namespace gridrun {

/// The programs that take the catalogue's place, if `path` is not empty.
struct WrongPrograms {
  std::string path;
  JudgeOptions judge;
  std::vector<std::string> hidden;  // the inputs' paths, where a program could find the answers
};

/// Sets the mistakes, and each case's `catches`. The inputs of the cases that count must have been kept. Throws Failure
/// if the programs cannot be run.
void find_catches(Results& checked, std::span<const CheckedCase> given, const WrongPrograms& programs, Problem& problem,
                  const Context& context);

/// As Problem::try_own_mistakes(), with these programs for the mistakes.
void try_programs(std::span<const std::unique_ptr<Program>> programs, Results& checked, std::span<CaseProbe> probes,
                  std::span<const Test> given, Problem& problem, const Context& context);

/// The fewest cases found that catch all that the class catches, from small to large.
std::vector<Test> strongest_cases(const Results& checked, Problem& problem);

/// Adds a note to each wrong claim that is the answer under a mistake, where that is unlikely to be chance.
void suggest_mistakes(Submitter& submission, Judge judge);

}  // namespace gridrun
