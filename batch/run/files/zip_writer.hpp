#pragma once

#include <functional>
#include <map>
#include <string>

namespace gridrun {

/// Files by their names in UTF-8. Each is made only when it is written, so that one at a time is in memory.
using ZipContents = std::map<std::string, std::function<std::string()>>;

/// Returns false, with errno set, if it cannot.
bool write_zip(int descriptor, const ZipContents& files);

}  // namespace gridrun
