#pragma once

#include <string>

#include "bench/tables/comparison.hpp"

namespace gridrun::bench {

std::string as_text(const Comparison& comparison);

/// For the page, with the text under "text".
std::string as_json(const Comparison& comparison);

}  // namespace gridrun::bench
