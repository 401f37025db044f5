#pragma once

// Most of a C++ build is its first standard header, and a class has few different ones.

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/programs/folder.hpp"

namespace gridrun {

/// The header that the source includes first, if it is one that is worth precompiling; otherwise empty.
std::string costly_first_header(std::string_view source);

/// Any number of threads may use it.
class PrecompiledHeaders {
 public:
  /// What `precompile` gave for this header and build command. That costs as much as three builds, so it is called
  /// only at the third request. Until it has returned, this gives null and nobody waits.
  const Files* find(const std::vector<std::string>& command, const std::string& header,
                    const std::function<Files()>& precompile);

 private:
  struct Entry {
    int requests = 0;
    std::optional<Files> files;
  };

  std::mutex lock_;
  std::map<std::pair<std::vector<std::string>, std::string>, Entry> entries_;
};

}  // namespace gridrun
