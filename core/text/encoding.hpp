#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text/diagnostic.hpp"

namespace gridrun {

bool is_ascii(std::string_view bytes);
bool is_utf8(std::string_view bytes);

/// Keeps UTF-8, and otherwise reads CP949. A byte that is neither becomes `\xNN`, so the result is always UTF-8.
std::string to_utf8(std::string_view bytes);

/// Joins decomposed letters, such as the Hangul in a Mac's file names.
std::string composed(std::string_view utf8);

/// At most `limit` bytes of whole characters, with an ellipsis if any are left out.
std::string clipped(std::string_view utf8, std::size_t limit);

/// How many columns of a terminal the text takes.
int display_width(std::string_view utf8);

/// A file's content as UTF-8, without a byte-order mark or a closing Ctrl-Z. It may refer to the bytes it was given.
class DecodedText {
 public:
  explicit DecodedText(std::string_view bytes);
  DecodedText(const DecodedText&) = delete;
  DecodedText& operator=(const DecodedText&) = delete;

  [[nodiscard]] std::string_view text() const { return text_; }

  /// Set when the bytes are not text at all.
  [[nodiscard]] const std::optional<Diagnostic>& diagnostic() const { return diagnostic_; }

 private:
  std::string converted_;
  std::string_view text_;
  std::optional<Diagnostic> diagnostic_;
};

}  // namespace gridrun
