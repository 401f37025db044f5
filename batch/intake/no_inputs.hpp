#pragma once

#include <string>
#include <vector>

#include "batch/system/failure.hpp"

namespace gridrun {

[[noreturn]] inline void fail_for_lack_of_inputs(const std::vector<std::string>& paths) {
  throw Failure((paths.size() == 1 ? paths.front() + ": " : "") +
                "no input files; expected cases in files named *.in, *.inp or *.txt");
}

}  // namespace gridrun
