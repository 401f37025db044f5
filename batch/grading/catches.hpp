#pragma once

// What each of a class's inputs catches: mistakes of the catalogue, or real programs.

#include <span>
#include <string>

#include "batch/grading/test_set.hpp"
#include "batch/programs/build.hpp"
#include "batch/results/results.hpp"

namespace gridrun {

/// The programs that take the catalogue's place, if `path` is not empty.
struct WrongPrograms {
  std::string path;
  JudgeOptions judge;
  std::vector<std::string> hidden;  // the inputs' paths, where a program could find the answers
};

/// Sets the game if the `start` record has none, the mistakes, and each case's `catches`. Cases that count must have
/// their `input`. Throws Failure if the programs cannot be run.
void find_catches(Results& checked, std::span<const TestCase> given, const WrongPrograms& programs,
                  const Context& context);

/// The fewest cases found that catch all that the class catches, from small to large.
std::vector<const CheckedCase*> strongest_cases(const Results& checked);

/// Adds a note to each wrong claim that is the answer under a mistake, where that is unlikely to be chance.
void suggest_mistakes(Submitter& submission, Judge judge);

}  // namespace gridrun
