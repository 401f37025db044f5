#pragma once

#include <map>
#include <string>

namespace gridrun {

/// The bytes of a zip of these contents, by their names in UTF-8. Throws Failure.
std::string zip_of(const std::map<std::string, std::string>& files);

}  // namespace gridrun
