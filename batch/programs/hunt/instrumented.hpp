#pragma once

// A program built again so that it can be watched: for the lines that it reaches, or by the sanitizers.

#include <memory>
#include <string>

#include "batch/programs/hunt/evidence.hpp"
#include "batch/programs/program.hpp"

namespace gridrun {

/// An attempt built again by a changed toolchain, which watches it, and so with more time and memory.
class InstrumentedProgram {
 public:
  /// `tools` are files that are put beside the sources.
  InstrumentedProgram(Attempt attempt, Toolchain toolchain, const JudgeContext& judge, Files tools = {})
      : toolchain_(std::move(toolchain)), attempt_(std::move(attempt)) {
    toolchain_.time_factor *= 10;
    toolchain_.extra_memory_mib += 1024;
    attempt_.toolchain = &toolchain_;
    attempt_.files.merge(tools);
    program_ = std::make_unique<Program>(attempt_, judge);
  }

  Program* operator->() const { return program_.get(); }

 private:
  Toolchain toolchain_;
  Attempt attempt_;
  std::unique_ptr<Program> program_;
};

// Which lines of a program a run reaches: by gcov for C and C++, and by sys.settrace for Python.

class CoverageMeter {
 public:
  CoverageMeter(const Attempt& attempt, const JudgeContext& judge);

  /// False for a language without a tool, or a compiler that does not take its flags.
  [[nodiscard]] bool works() const { return program_ && (*program_)->verdict() == Verdict::kAc; }

  /// Empty if the run ends otherwise than by `verdict`, or leaves no counts, as a C program that crashes does not.
  /// Any threads may call it.
  [[nodiscard]] Coverage measure(const AnySetup& setup, const AnyAnswer& answer, Verdict verdict) const;

 private:
  [[nodiscard]] Coverage read_with_gcov(const Files& written) const;

  const Attempt& attempt_;
  const JudgeContext& judge_;
  std::unique_ptr<InstrumentedProgram> program_;
};

/// Where the program goes wrong on a failing input: by the sanitizers, for a language that has them, or else by the
/// trace of its crash. Empty if neither says anything.
std::string trace_of(const Trial& failing, const Attempt& attempt, const JudgeContext& judge);

}  // namespace gridrun
