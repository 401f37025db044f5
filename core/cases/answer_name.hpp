#pragma once

#include <string>
#include <string_view>

namespace gridrun {

/// The name under which an input's answers are written: `a.out` for `a.in`, `output/output3.txt` for
/// `input/input3.txt`.
std::string answer_name_for(std::string_view input);

}  // namespace gridrun
