#pragma once

// Failures and their explanations, as page/outputs.js and page/explanation.js take them.

#include "batch/report/explanation.hpp"
#include "batch/report/page.hpp"

namespace gridrun {

/// What the program made of the test; and nothing of the test itself, which many programs may share.
PageData failure_data(const TestRecord& test, const Messages& messages);

PageData section_data(const Section& section);

/// A replay opens at the turn where the program goes wrong, if that is known, and otherwise at the start.
PageData explanation_data(const CounterexampleRecord& found, const Messages& messages, bool with_replay);

}  // namespace gridrun
