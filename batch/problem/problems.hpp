#pragma once

// The two kinds of Problem. What each is given must outlast it.

#include <memory>
#include <string>
#include <vector>

#include "batch/grading/problem.hpp"
#include "batch/programs/build.hpp"

namespace gridrun {

/// The context's game; or if it has none, whichever the cases are of.
std::unique_ptr<Problem> game_problem(const JudgeOptions& judge, const Context& context);

/// Reads a package, and checks all of it that `verb` uses. Throws Failure, and names the file that is at fault.
std::unique_ptr<Problem> package_problem(const std::string& path, Verb verb, bool skip_invalid,
                                         const JudgeOptions& judge, const Context& context);

}  // namespace gridrun
