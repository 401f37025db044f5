#pragma once

// From an attempt's sources to the files that are run.

#include <string>
#include <vector>

#include "batch/course/sources/attempts.hpp"
#include "batch/programs/judge_context.hpp"

namespace gridrun {

struct Build {
  Verdict verdict = Verdict::kAc;  // or CE or JE
  Message compiler_output;
  std::vector<Message> notes;
  Message doubt;
  Files files;  // the sources, and all that the compiler left beside them
  bool may_be_machine_fault = false;
};

/// Throws Failure for what is no fault of the program's.
Build build_program(const Attempt& attempt, const JudgeContext& judge);

/// One of the toolchain's commands, with its tool found and its placeholders filled. Throws Failure.
std::vector<std::string> command_for(const Attempt& attempt, std::vector<std::string> words, const Limits& limits);

}  // namespace gridrun
