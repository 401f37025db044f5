#pragma once

#include <map>

#include "batch/course/sources/program_choice.hpp"
#include "batch/grading/test_set.hpp"
#include "batch/programs/program.hpp"

namespace gridrun {

/// The programs of one command, each built once, whether for the plan's trial or for grading. Any threads may use it.
class ProgramPool {
 public:
  /// No program will see the `hidden` paths. Trials are on the smallest of `tests`.
  ProgramPool(JudgeOptions options, const Limits& limits, std::vector<std::string> hidden, std::span<const Test> tests,
              const Context& context);

  [[nodiscard]] ProgramRequest request(ProblemNames problem);
  /// It is opened only when it is needed, since outputs alone need no sandbox. Throws Failure if that cannot start.
  const JudgeContext& judge();
  std::unique_ptr<Program> take(const Attempt& attempt);

 private:
  TrialOutcome try_out(const Attempt& attempt);

  JudgeOptions options_;
  Limits limits_;
  std::vector<std::string> hidden_;
  std::vector<const Test*> smallest_;
  const Context& context_;
  Toolchains toolchains_;
  std::mutex lock_;
  std::unique_ptr<JudgeContext> judge_;
  std::map<const Attempt*, std::unique_ptr<Program>> tried_;
};

}  // namespace gridrun
