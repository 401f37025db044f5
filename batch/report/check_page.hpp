#pragma once

#include <memory>
#include <string>

#include "batch/report/messages.hpp"
#include "batch/results/records.hpp"

namespace gridrun {

/// Writes the page of `check` when the `end` record comes. page/check.js gives the form of its data.
std::unique_ptr<RecordSink> make_check_page(std::string path, Messages messages);

}  // namespace gridrun
