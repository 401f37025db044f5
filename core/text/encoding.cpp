#include "core/text/encoding.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <memory>

#include "core/text/misuse.hpp"
#include "core/text/unicode.hpp"

namespace gridrun {
namespace {

constexpr char kCtrlZ = '\x1A';

/// What is not of the encoding is escaped, `unit` bytes at a time, so that two different texts never become one.
std::string convert(std::string_view bytes, const char* encoding, std::size_t unit) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) refuse_call(fmt::format("iconv lacks {}", encoding));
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

bool has_letter(std::string_view bytes) {
  const std::string text = to_utf8(bytes);
  for (std::string_view rest = text; !rest.empty();) {
    const auto [code, size] = first_character(rest);
    // Unicode keeps its signs in a few blocks.
    const bool is_sign = code < 0xC0 || (code >= 0x2000 && code < 0x3040) || code >= 0xFE00;
    if (!is_sign || ((code | 0x20) >= 'a' && (code | 0x20) <= 'z')) return true;
    rest.remove_prefix(std::max<std::ptrdiff_t>(size, 1));
  }
  return false;
}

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

std::string clipped(std::string_view utf8, std::size_t limit) {
  return std::string(prefix_of(utf8, limit)) + (utf8.size() > limit ? "…" : "");
}

FileText::FileText(std::string_view bytes, bool is_start) : bytes_(bytes) {
  if (is_start && is_marked_as_utf16(bytes)) {
    const bool little_endian = bytes.starts_with('\xFF');
    if (bytes.size() % 2 == 1 && bytes.back() == kCtrlZ) bytes.remove_suffix(1);
    bytes_ = converted_ = convert(bytes.substr(2), little_endian ? "UTF-16LE" : "UTF-16BE", 2);
    marked_ = true;
  } else if (is_start && bytes.starts_with("\xEF\xBB\xBF")) {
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
