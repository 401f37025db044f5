#pragma once

// The results of `replay` and `hunt`.

#include <memory>

#include "batch/report/formats.hpp"

namespace gridrun {

std::unique_ptr<RecordSink> make_replay_text(Console& console, const ReportOptions& options);
std::unique_ptr<RecordSink> make_hunt_text(Console& console, Messages messages);

/// The explanation, if there is one, above the replay.
std::unique_ptr<RecordSink> make_replay_page(std::string path, Messages messages);

}  // namespace gridrun
