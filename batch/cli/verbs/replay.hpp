#pragma once

#include <optional>
#include <string>

#include "batch/run/context.hpp"

namespace gridrun {

struct ReplayOptions {
  std::string path;
  int case_number = 0;  // 0 if the file should hold only one
  std::optional<int> turn;
  std::string against;
};

/// Yields the turns of a case: all, one, or the two on either side of where a trace first differs.
ExitStatus run_command(const ReplayOptions& options, const Context& context);

}  // namespace gridrun
