#include "core/text/encoding.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace gridrun {
namespace {

constexpr char kCtrlZ = '\x1A';

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

struct Character {
  utf8proc_int32_t code = 0;
  utf8proc_ssize_t size = 0;  // negative where the text is not UTF-8
};

Character first_character(std::string_view text) {
  Character character;
  character.size = utf8proc_iterate(bytes_of(text), std::ssize(text), &character.code);
  return character;
}

/// `replacement` is given each character's code, or -1 for a byte that is not UTF-8, and returns nothing to keep it.
std::string with_replaced(std::string_view text, auto replacement) {
  std::string result;
  while (!text.empty()) {
    const Character character = first_character(text);
    const std::string_view own = text.substr(0, std::max<utf8proc_ssize_t>(character.size, 1));
    const std::string other = replacement(character.size < 0 ? -1 : character.code, own);
    result += other.empty() ? own : other;
    text.remove_prefix(own.size());
  }
  return result;
}

/// What is not of the encoding is escaped, `unit` bytes at a time, so that two different texts never become one.
std::string convert(std::string_view bytes, const char* encoding, std::size_t unit) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw std::runtime_error(fmt::format("iconv lacks {}", encoding));
  const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, iconv_close);

  // No byte takes more room than its escape.
  std::string text(4 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());  // iconv does not write to it
  char* out = text.data();
  std::size_t out_left = text.size();
  for (std::size_t in_left = bytes.size(); iconv(converter, &in, &in_left, &out, &out_left) == SIZE_MAX;) {
    for (std::size_t i = 0; i < unit && in_left > 0; ++i, --in_left, out_left -= 4) {
      out = fmt::format_to(out, "\\x{:02X}", static_cast<unsigned char>(*in++));
    }
  }
  text.resize(text.size() - out_left);
  return text;
}

/// Joins decomposed letters, such as the Hangul in a Mac's file names, with these further options of utf8proc.
std::string composed(std::string_view utf8, int options = 0) {
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(bytes_of(utf8), std::ssize(utf8), &result,
                                 static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | options));
  const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
  return size < 0 ? std::string(utf8) : std::string(result, result + size);
}

bool is_hangul_and_ascii(std::string_view text) {
  for (Character character; !text.empty(); text.remove_prefix(character.size)) {
    character = first_character(text);
    if (character.size < 0 || (character.code >= 0x80 && (character.code < 0xAC00 || character.code > 0xD7A3)))
      return false;
  }
  return true;
}

/// Does not end inside a character of UTF-8.
std::string_view prefix_of(std::string_view text, std::size_t limit) {
  for (int i = 0; i < 3 && limit > 0 && limit < text.size() && (text[limit] & 0xC0) == 0x80; ++i) --limit;
  return text.substr(0, limit);
}

}  // namespace

bool is_ascii(std::string_view bytes) {
  unsigned char seen = 0;
  for (const char byte : bytes) seen |= static_cast<unsigned char>(byte);
  return seen < 0x80;
}

bool is_utf8(std::string_view bytes) {
  if (is_ascii(bytes)) return true;
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    if (character.size < 0) return false;
    bytes.remove_prefix(character.size);
  }
  return true;
}

std::string to_utf8(std::string_view bytes) { return is_utf8(bytes) ? std::string(bytes) : convert(bytes, "CP949", 1); }

std::string excerpt(std::string_view bytes, std::size_t limit) {
  // A character more than is shown, so that one that is cut in half is left out.
  return clipped(to_utf8(prefix_of(bytes, limit + 8)), limit);
}

bool is_own_display_name(std::string_view path) { return is_ascii(path) || is_hangul_and_ascii(path); }

std::string display_name(std::string_view path) {
  if (is_own_display_name(path)) return std::string(path);
  std::string name;
  while (!path.empty()) {
    const std::string_view part = path.substr(0, std::min(path.find('/'), path.size() - 1) + 1);
    name += composed(to_utf8(part));
    path.remove_prefix(part.size());
  }
  return name;
}

std::string hangul_of_cp949(std::string_view bytes) {
  if (is_hangul_and_ascii(composed(bytes))) return "";
  const std::string text = convert(bytes, "CP949", 1);
  return is_hangul_and_ascii(text) && text.find("\\x") == std::string::npos ? text : "";
}

std::string without_case(std::string_view utf8) { return composed(utf8, UTF8PROC_CASEFOLD | UTF8PROC_COMPAT); }

std::string folded(std::string_view utf8, bool plain) {
  const int options = UTF8PROC_CASEFOLD | UTF8PROC_COMPAT | UTF8PROC_IGNORE | (plain ? UTF8PROC_STRIPMARK : 0);
  std::string text = composed(utf8, options);
  for (std::size_t at = 0; at < text.size();) {
    const Character character = first_character(std::string_view(text).substr(at));
    const std::size_t size = std::max<utf8proc_ssize_t>(character.size, 1);
    // Letters, marks and numbers come before all the other categories.
    if (utf8proc_category(character.code) > UTF8PROC_CATEGORY_NO) text.replace(at, size, size, ' ');
    at += size;
  }
  return text;
}

std::string with_bad_bytes_escaped(std::string_view bytes) {
  return with_replaced(bytes, [](int code, std::string_view own) {
    return code < 0 ? fmt::format("\\x{:02X}", static_cast<unsigned char>(own.front())) : "";
  });
}

std::string with_invisible_named(std::string_view utf8) {
  return with_replaced(utf8, [](int code, std::string_view /*bytes*/) {
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) || code == 0x200E ||
                          code == 0x200F || code == 0x061C;
    return reorders || code == 0xFEFF || code == 0x200B || code == 0x2060 ? fmt::format("<U+{:04X}>", code) : "";
  });
}

std::string with_invisible_blank(std::string_view utf8) {
  return with_replaced(utf8, [](int code, std::string_view /*bytes*/) {
    const utf8proc_category_t category = utf8proc_category(code);
    return code >= 0 && category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF ? " " : "";
  });
}

std::string clipped(std::string_view utf8, std::size_t limit) {
  return std::string(prefix_of(utf8, limit)) + (utf8.size() > limit ? "…" : "");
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

FileText::FileText(std::string_view bytes) : bytes_(bytes) {
  if (const bool little_endian = bytes.starts_with("\xFF\xFE"); little_endian || bytes.starts_with("\xFE\xFF")) {
    if (bytes.size() % 2 == 1 && bytes.back() == kCtrlZ) bytes.remove_suffix(1);
    bytes_ = converted_ = convert(bytes.substr(2), little_endian ? "UTF-16LE" : "UTF-16BE", 2);
    marked_ = true;
  } else if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes_.remove_prefix(3);
    marked_ = true;
  }
  if (const std::size_t nul = bytes_.find('\0'); nul != std::string_view::npos) {
    error_ = {static_cast<int>(std::ranges::count(bytes_.substr(0, nul), '\n')) + 1, message("input.nul")};
    bytes_ = {};
  }
  const std::size_t last = bytes_.find_last_not_of("\r\n");
  if (last != std::string_view::npos && bytes_[last] == kCtrlZ) bytes_ = bytes_.substr(0, last);
}

}  // namespace gridrun
