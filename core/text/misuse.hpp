#pragma once

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace gridrun {

/// For a caller's fault, and never for a user's bad input. WebAssembly is built without exceptions.
[[noreturn]] inline void refuse_call([[maybe_unused]] const std::string& why) {
#ifdef __cpp_exceptions
  throw std::invalid_argument(why);
#else
  std::abort();
#endif
}

}  // namespace gridrun
