#include "core/text/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace gridrun {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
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

std::string escaped_byte(unsigned char byte) { return fmt::format("\\x{:02X}", byte); }

/// What iconv cannot convert is escaped, `unit` bytes at a time. Without the converter, only ASCII is kept.
std::string convert(std::string_view bytes, const char* encoding, std::size_t unit) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  const bool open = reinterpret_cast<std::intptr_t>(converter) != -1;
  const std::unique_ptr<void, int (*)(iconv_t)> closer(open ? converter : nullptr, iconv_close);

  std::string text;
  std::array<char, 4096> block{};
  while (!bytes.empty()) {
    if (open) {
      char* in = const_cast<char*>(bytes.data());  // iconv does not write to it
      std::size_t in_left = bytes.size();
      char* out = block.data();
      std::size_t out_left = block.size();
      const bool stuck = iconv(converter, &in, &in_left, &out, &out_left) == SIZE_MAX && errno != E2BIG;
      text.append(block.data(), out);
      bytes = {in, in_left};
      if (!stuck) continue;
    }
    for (const unsigned char byte : bytes.substr(0, unit)) {
      text += unit == 1 && byte < 0x80 ? std::string(1, static_cast<char>(byte)) : escaped_byte(byte);
    }
    bytes.remove_prefix(std::min(unit, bytes.size()));
  }
  return text;
}

/// iconv lets through sequences that are beyond Unicode, so it is not used for this.
std::string with_bad_utf8_escaped(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    text += character.size > 0 ? std::string(bytes.substr(0, character.size)) : escaped_byte(bytes.front());
    bytes.remove_prefix(std::max<utf8proc_ssize_t>(character.size, 1));
  }
  return text;
}

/// ASCII without a NUL, in one pass that the compiler turns into vector instructions.
bool is_plain(std::string_view bytes) {
  unsigned char seen = 0;
  for (const char byte : bytes) seen |= static_cast<unsigned char>(byte | (byte - 1));
  return seen < 0x80;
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

std::string composed(std::string_view utf8) {
  if (is_ascii(utf8)) return std::string(utf8);
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(bytes_of(utf8), std::ssize(utf8), &result, UTF8PROC_COMPOSE);
  const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
  return size < 0 ? std::string(utf8) : std::string(result, result + size);
}

std::string clipped(std::string_view utf8, std::size_t limit) {
  if (utf8.size() <= limit) return std::string(utf8);
  while (limit > 0 && (utf8[limit] & 0xC0) == 0x80) --limit;
  return std::string(utf8.substr(0, limit)) + "…";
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

DecodedText::DecodedText(std::string_view bytes) : text_(bytes) {
  if (!is_plain(bytes)) {
    const bool little_endian = bytes.starts_with("\xFF\xFE");
    if (little_endian || bytes.starts_with("\xFE\xFF")) {
      if (bytes.size() % 2 == 1 && bytes.back() == kCtrlZ) bytes.remove_suffix(1);
      text_ = converted_ = convert(bytes.substr(2), little_endian ? "UTF-16LE" : "UTF-16BE", 2);
    } else if (bytes.starts_with(kUtf8Mark)) {
      text_.remove_prefix(kUtf8Mark.size());
    }

    if (const std::size_t nul = text_.find('\0'); nul != std::string_view::npos) {
      diagnostic_ = {static_cast<int>(std::ranges::count(text_.substr(0, nul), '\n')) + 1,
                     "a NUL byte; expected text in UTF-8, CP949, or UTF-16 with its byte-order mark"};
      text_ = {};
    } else if (!is_utf8(text_)) {
      text_ = converted_ = bytes.starts_with(kUtf8Mark) ? with_bad_utf8_escaped(text_) : convert(text_, "CP949", 1);
    }
  }
  const std::size_t last = text_.find_last_not_of("\r\n");
  if (last != std::string_view::npos && text_[last] == kCtrlZ) text_ = text_.substr(0, last);
}

}  // namespace gridrun
