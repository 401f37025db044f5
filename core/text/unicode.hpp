#pragma once

// What encoding.cpp needs of a Unicode library. unicode.cpp has utf8proc's, and the page to hand out has its own.

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace gridrun {

struct Character {
  int code = 0;
  std::ptrdiff_t size = 0;  // negative where the text is not UTF-8
};

Character first_character(std::string_view text);

/// Joins decomposed letters, such as the Hangul in a Mac's file names.
std::string composed(std::string_view utf8);

/// `replacement` is given each character's code, or -1 for a byte that is not UTF-8, and returns nothing to keep it.
std::string with_replaced(std::string_view text, auto replacement) {
  std::string result;
  while (!text.empty()) {
    const Character character = first_character(text);
    const std::string_view own = text.substr(0, std::max<std::ptrdiff_t>(character.size, 1));
    const std::string other = replacement(character.size < 0 ? -1 : character.code, own);
    result += other.empty() ? own : other;
    text.remove_prefix(own.size());
  }
  return result;
}

}  // namespace gridrun
