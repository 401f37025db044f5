#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace gridrun {

/// The enumerator, or the index, that has this place in `names`.
template <class Enum>
std::optional<Enum> find_name(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace gridrun
