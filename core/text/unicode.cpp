// All that needs utf8proc.

#include "core/text/unicode.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string composed_with(std::string_view utf8, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(bytes_of(utf8), std::ssize(utf8), &result,
                                 static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | options));
  const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
  return size < 0 ? std::string(utf8) : std::string(result, result + size);
}

}  // namespace

Character first_character(std::string_view text) {
  Character character;
  character.size = utf8proc_iterate(bytes_of(text), std::ssize(text), &character.code);
  return character;
}

std::string composed(std::string_view utf8) { return composed_with(utf8, 0); }

std::string without_case(std::string_view utf8) { return composed_with(utf8, UTF8PROC_CASEFOLD | UTF8PROC_COMPAT); }

std::string folded(std::string_view utf8, bool plain) {
  const int options = UTF8PROC_CASEFOLD | UTF8PROC_COMPAT | UTF8PROC_IGNORE | (plain ? UTF8PROC_STRIPMARK : 0);
  std::string text = composed_with(utf8, options);
  for (std::size_t at = 0; at < text.size();) {
    const Character character = first_character(std::string_view(text).substr(at));
    const std::size_t size = std::max<utf8proc_ssize_t>(character.size, 1);
    // Letters, marks and numbers come before all the other categories.
    if (utf8proc_category(character.code) > UTF8PROC_CATEGORY_NO) text.replace(at, size, size, ' ');
    at += size;
  }
  return text;
}

std::string with_invisible_blank(std::string_view utf8) {
  return with_replaced(utf8, [](int code, std::string_view /*bytes*/) {
    const utf8proc_category_t category = utf8proc_category(code);
    return code >= 0 && category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF ? " " : "";
  });
}

int display_width(std::string_view utf8) {
  int width = 0;
  while (!utf8.empty()) {
    const Character character = first_character(utf8);
    width += character.size < 0 ? 1 : utf8proc_charwidth(character.code);
    utf8.remove_prefix(std::max<utf8proc_ssize_t>(character.size, 1));
  }
  return width;
}

}  // namespace gridrun
