#pragma once

#include <string_view>

#include "batch/programs/sandbox.hpp"
#include "batch/programs/test.hpp"
#include "batch/results/cache_entries.hpp"

namespace gridrun {

/// Judges one finished run against its limits, and then by its output.
RunResult judge_run(const Sandbox::Result& result, const supervisor::Request& limits, const Test::OutputJudge& judge);

/// Whether a run or a build that failed might pass another time: it was not clearly over a limit of its own, was
/// killed from outside, or lacked something that the machine should have given it.
bool may_be_machine_fault(const Sandbox::Result& failed, const supervisor::Request& limits);

/// As a judge compares: word by word, with only white space forgiven.
bool same_words(std::string_view got, std::string_view answer);

/// For a run that failed: notes what its output has of the right answer, and what keeps that from being accepted.
void explain_output(std::string_view output, std::string_view answer, RunResult& run);

/// At most so many lines of a compiler's or a crash's output, as UTF-8: the first ones, or the last.
std::string first_lines(std::string_view text, int count);
std::string last_lines(std::string_view text, int count);

}  // namespace gridrun
