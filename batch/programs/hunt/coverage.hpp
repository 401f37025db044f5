#pragma once

// Which lines of a program a run reaches: by gcov for C and C++, and by sys.settrace for Python.

#include <memory>
#include <optional>
#include <set>
#include <string>

#include "batch/programs/hunt/instrumented.hpp"

namespace gridrun {

/// A line, or one of the ways on from it.
struct CodePoint {
  std::string file;
  int line = 0;
  int branch = 0;  // 0 for the line itself

  friend auto operator<=>(const CodePoint&, const CodePoint&) = default;
};

using Coverage = std::set<CodePoint>;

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

}  // namespace gridrun
