#pragma once

#include <string>
#include <vector>

#include "batch/report/messages.hpp"
#include "batch/results/records.hpp"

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

/// For a terminal: the verdict, the run, the causes, and the turns that lead up to the first difference.
std::vector<Section> explain(const CounterexampleRecord& found, const Messages& messages);

/// Verbatim text is not indented, so that an input can be copied.
std::string as_text(const std::vector<Section>& sections);

}  // namespace gridrun
