#pragma once

// Bytes become UTF-8 once, where they come in. Everything after that takes UTF-8 for granted.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/message.hpp"

namespace gridrun {

bool is_ascii(std::string_view bytes);
bool is_utf8(std::string_view bytes);

/// In any script, for text in either encoding. Arrows, bullets and other signs are no letters.
bool has_letter(std::string_view bytes);

/// For names, sources and programs' output: keeps UTF-8, and otherwise reads CP949. A byte that is neither becomes
/// `\xNN`.
std::string to_utf8(std::string_view bytes);

/// The same for no more than the first `limit` bytes, with an ellipsis if any are left out.
std::string excerpt(std::string_view bytes, std::size_t limit);

/// A path as composed UTF-8. Each part is converted alone, since each may have come from a different system.
std::string display_name(std::string_view path);
/// A quick test, for ASCII and whole Hangul syllables. It is false for some others that need no change either.
bool is_own_display_name(std::string_view path);

/// The bytes read as CP949, if that gives Hangul and ASCII alone, and they are not Hangul as UTF-8; otherwise empty.
std::string hangul_of_cp949(std::string_view bytes);

/// In lower case, and with the plain forms of wide digits, no-break spaces and their like.
std::string without_case(std::string_view utf8);

/// For comparing names: in lower case and compatible forms, with spaces for all signs; and if `plain`, no accents.
std::string folded(std::string_view utf8, bool plain = false);

/// Spells each byte that is not UTF-8 as `\xNN`.
std::string with_bad_bytes_escaped(std::string_view bytes);

/// Spells as `<U+202E>` each character that reorders text, or that has no width and joins nothing.
std::string with_invisible_named(std::string_view utf8);

/// With a space for each control character, format character and other kind of space.
std::string with_invisible_blank(std::string_view utf8);

/// At most `limit` bytes of whole characters, with an ellipsis if any are left out.
std::string clipped(std::string_view utf8, std::size_t limit);

/// How many columns of a terminal the text takes.
int display_width(std::string_view utf8);

inline bool is_marked_as_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

/// A text file's bytes without a byte-order mark or a closing Ctrl-Z. Only the mark of UTF-16 converts them, to UTF-8.
/// It may refer to the bytes that it was given.
class FileText {
 public:
  /// Only the start of a file can have a mark.
  explicit FileText(std::string_view bytes, bool is_start = true);
  FileText(const FileText&) = delete;
  FileText& operator=(const FileText&) = delete;

  /// For the reader of cases, which needs no encoding.
  [[nodiscard]] std::string_view bytes() const { return bytes_; }

  /// For a source, a config or saved results.
  [[nodiscard]] std::string utf8() const { return marked_ ? with_bad_bytes_escaped(bytes_) : to_utf8(bytes_); }

  /// Set when the file is not text at all.
  [[nodiscard]] const std::optional<Diagnostic>& error() const { return error_; }

 private:
  std::string converted_;
  std::string_view bytes_;
  bool marked_ = false;
  std::optional<Diagnostic> error_;
};

/// So much of a file tells what it holds: several times the largest case, however it is spaced.
inline constexpr std::size_t kStartBytes = std::size_t{256} << 10;

/// A file's content, or why there is none. The bytes last until their buffer's next read.
struct Content {
  std::string_view bytes;
  Message fault;
  bool system_fault = false;  // the system refused, so the file itself may be sound
  bool has_more = false;      // the bytes are a window on the file, which goes on
};

}  // namespace gridrun
