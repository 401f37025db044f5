#pragma once

// Results as self-contained pages. A script of page/ builds each from its data, and users' text is only ever in that.

#include <span>
#include <string>

#include "batch/results/results.hpp"

namespace gridrun {

/// The page of `--html`, whatever the verb.
std::string results_page(const Results& results, const Messages& messages);

/// A submitter's own page, which names no one else. It shows up to `reveal` failed tests.
std::string feedback_page(const Results& results, const Submitter& one, int reveal, const Messages& messages);

/// The page on which students check their own inputs, as `check` will with this `start`.
std::string handout_page(const StartRecord& start, std::span<const InputRecord> given, bool is_practice,
                         std::string_view module, const Messages& messages);

}  // namespace gridrun
