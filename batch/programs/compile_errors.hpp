#pragma once

#include <cstdint>
#include <string_view>

namespace gridrun {

/// What might let a C++ program build that did not.
enum class Remedy : std::uint8_t { kNone, kHeaders, kCpp20, kEither };

/// By the compiler's first error. One that it does not know may be cured by either.
Remedy remedy_for(std::string_view compiler_output);

}  // namespace gridrun
