#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

/// Commands are lists of words and never meet a shell, so a value stays within its word whatever it holds.
inline void replace_placeholder(std::vector<std::string>& command, std::string_view name, std::string_view value) {
  for (std::string& word : command) {
    for (std::size_t at = word.find(name); at != std::string::npos; at = word.find(name, at + value.size())) {
      word.replace(at, name.size(), value);
    }
  }
}

}  // namespace gridrun
