#pragma once

#include <string_view>

#include "batch/programs/sandbox.hpp"
#include "batch/results/cache_entries.hpp"

namespace gridrun {

/// Judges one finished run against its limits, and then against the answer.
RunResult judge_run(const Sandbox::Result& result, const supervisor::Request& limits, std::string_view answer);

/// Whether a run or a build that failed might pass another time: it was not clearly over a limit of its own, was
/// killed from outside, or lacked something that the machine should have given it.
bool may_be_machine_fault(const Sandbox::Result& failed, const supervisor::Request& limits);

/// Whether the output, or its last line, has the answer's count of numbers. A label may come before them.
bool has_shape_of(std::string_view output, std::string_view answer);

/// At most so many lines of a compiler's or a crash's output, as UTF-8: the first ones, or the last.
std::string first_lines(std::string_view text, int count);
std::string last_lines(std::string_view text, int count);

}  // namespace gridrun
