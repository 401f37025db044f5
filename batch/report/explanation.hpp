#pragma once

#include <string>
#include <vector>

#include "batch/records/records.hpp"
#include "batch/report/messages.hpp"

namespace gridrun {

struct Section {
  std::string heading;
  std::vector<std::string> lines;
  std::string verbatim;  // shown as it is, in a fixed font
};

/// What a counterexample shows, for a terminal and a page alike. It claims nothing that was not observed.
std::vector<Section> explain(const CounterexampleRecord& found, const Messages& messages);

/// Verbatim text is not indented, so that an input can be copied.
std::string as_text(const std::vector<Section>& sections);

}  // namespace gridrun
