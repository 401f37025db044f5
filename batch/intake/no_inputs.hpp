#pragma once

#include <string>
#include <vector>

#include "batch/system/failure.hpp"

namespace gridrun {

[[noreturn]] inline void fail_for_lack_of_inputs(const std::vector<std::string>& paths) {
  throw Failure(at_path(paths.size() == 1 ? paths.front() : "", message("file.no-inputs")));
}

}  // namespace gridrun
