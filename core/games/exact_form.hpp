#pragma once

#include <optional>
#include <string_view>

#include "core/text/diagnostic.hpp"

namespace gridrun {

/// Whether a case in a plain form has only single spaces, and LF after each line.
bool is_exact_form(std::string_view plain_text);

/// Where a file's bytes first differ from `exact`, the same case in the judge's form, and how.
std::optional<Diagnostic> first_deviation(std::string_view bytes, std::string_view exact);

}  // namespace gridrun
