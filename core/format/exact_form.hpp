#pragma once

#include <optional>
#include <string_view>

#include "core/text/diagnostic.hpp"

namespace gridrun {

/// Where a file's bytes first differ from `exact`, the same case in the judge's form, and how.
std::optional<Diagnostic> first_deviation(std::string_view bytes, std::string_view exact);

}  // namespace gridrun
