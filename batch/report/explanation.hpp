#pragma once

// Replays and the findings of a hunt, in words.

#include <string>
#include <vector>

#include "batch/results/results.hpp"

namespace gridrun {

struct Section {
  std::string heading;
  std::vector<std::string> lines;
  std::string verbatim;  // shown as it is, in a fixed font
};

std::string describe(const Tally& tally, const Messages& messages);
Section describe_verdict(const CounterexampleRecord& found, const Messages& messages);

/// The strongest evidence comes first. It claims nothing that was not observed.
std::vector<Section> describe_causes(const CounterexampleRecord& found, const Messages& messages);

/// The strongest of those in a sentence that gives away nothing of the input; or empty.
Message main_cause(const CounterexampleRecord& found);

/// None if the search found something.
std::optional<Section> describe(const SearchRecord& search, const Messages& messages);

/// Empty for the right rules.
Message describe_rules(const StartRecord& start);

/// The result of a wrong rule is not called the right answer.
std::string describe_answer(const AnyAnswer& answer, const StartRecord& start, const Messages& messages);

// For a terminal.

/// The verdict, the run, the causes, and the turns that lead up to the first difference.
std::string explanation_text(const CounterexampleRecord& found, const Messages& messages);
std::string hunt_text(const Results& results, const Messages& messages);
/// With `as_trace`, each turn is a line of numbers.
std::string replay_text(const Results& results, const Messages& messages, bool as_trace);

}  // namespace gridrun
