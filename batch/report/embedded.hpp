#pragma once

#include <string_view>

namespace gridrun {

/// The text of messages.tsv, or of a file of page/, by its name. embed.cmake builds them in.
std::string_view embedded(std::string_view name);

}  // namespace gridrun
