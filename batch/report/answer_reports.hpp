#pragma once

// The results of `run` and `solve`.

#include <memory>

#include "batch/report/formats.hpp"

namespace gridrun {

std::unique_ptr<RecordSink> make_answer_text(Console& console, bool with_names);
std::unique_ptr<RecordSink> make_answer_csv(Console& console, Messages messages);

}  // namespace gridrun
