#pragma once

#include <algorithm>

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

}  // namespace gridrun
