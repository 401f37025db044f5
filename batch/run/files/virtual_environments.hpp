#pragma once

#include <set>
#include <span>
#include <string_view>

#include "batch/run/files/read_file.hpp"

namespace gridrun {

/// The folders, each with its closing `/`, that hold a Python virtual environment and nothing else. They may have any
/// name. The strings are parts of the files' paths.
std::set<std::string_view> virtual_environments(std::span<const File> files);

}  // namespace gridrun
