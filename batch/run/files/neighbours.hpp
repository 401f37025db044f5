#pragma once

#include <string>
#include <vector>

namespace gridrun {

/// The PATHs, and for each that names one input, the answer files that it would be paired with in its folder.
std::vector<std::string> with_neighbouring_answers(std::vector<std::string> paths);

}  // namespace gridrun
