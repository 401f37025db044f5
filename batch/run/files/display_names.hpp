#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

/// The display name of each path, where a folder's path ends in `/`. Parts that would look alike, and files that are
/// listed twice, are told apart by ` (2)`, ` (3)` and so on, so two different names never merge.
std::vector<std::string> distinct_display_names(std::span<const std::string_view> paths);

}  // namespace gridrun
