// In place of text/unicode.cpp, since Debian has no utf8proc for WebAssembly.

#include <cwchar>

#include "core/text/unicode.hpp"

namespace gridrun {

Character first_character(std::string_view text) {
  wchar_t code = 0;
  std::mbstate_t state{};
  const auto size = static_cast<std::ptrdiff_t>(std::mbrtowc(&code, text.data(), text.size(), &state));
  return {static_cast<int>(code), size == 0 ? 1 : size};
}

/// The browser has composed each name already.
std::string composed(std::string_view utf8) { return std::string(utf8); }

}  // namespace gridrun
