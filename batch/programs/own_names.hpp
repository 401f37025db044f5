#pragma once

// A program is built and run under working names, such as main.cpp, which its author does not have.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/programs/attempt.hpp"
#include "batch/results/counterexample.hpp"

namespace gridrun {

/// Where a trace names a line of one of the program's files, as `main.cpp:7` or `"/program/main.py", line 7`.
struct Mention {
  std::size_t start = 0;  // of the path
  std::size_t end = 0;
  std::string working_name;
  int line = 0;
};

std::vector<Mention> mentions_in(std::string_view trace, const Attempt& attempt);

std::string with_own_names(std::string_view trace, const Attempt& attempt);

std::optional<SourcePlace> innermost_place(std::string_view trace, const Attempt& attempt);

}  // namespace gridrun
