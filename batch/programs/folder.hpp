#pragma once

// The files of a sandbox's scratch folder, seen from outside while nothing runs there. A program may have left links,
// pipes or anything else, so no link is followed and only regular files are read.

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "batch/system/descriptor.hpp"

namespace gridrun {

/// Contents by relative path.
using Files = std::map<std::string, std::string>;

/// A file in memory, to be read from its start. Throws Failure.
Descriptor memory_file(std::string_view content);

/// The same, with a number above those that the supervisor is given.
Descriptor file_to_inherit(std::string_view content);

/// Makes its folders too. Throws Failure.
Descriptor put_file(int folder, const std::string& path, std::string_view content);

std::optional<std::string> take_file(int folder, const char* name);
Files take_all_files(int folder);

/// Removes the files. False if anything is left, or if the folder's mode has been changed.
bool empty_out(int folder);

}  // namespace gridrun
