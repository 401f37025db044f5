#pragma once

// What can be learnt from a source file's tokens, without a parser for its language.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

class SourceText {
 public:
  /// With `hash_comments`, as in Python; otherwise as in C and Java.
  SourceText(std::string_view text, bool hash_comments);

  /// Whether it has a `main(` that is not plainly a call.
  [[nodiscard]] bool defines_main() const { return main_at() < tokens_.size(); }

  [[nodiscard]] bool mentions(std::string_view word) const;
  [[nodiscard]] bool imports(std::string_view module) const;
  [[nodiscard]] bool includes(std::string_view file_name) const;

  /// The type that a Java file must be named after.
  [[nodiscard]] std::string java_file_stem() const;

  /// The full name of the class that has `main`.
  [[nodiscard]] std::string java_main_class() const;

  /// A file that it opens, other than those that a run offers.
  [[nodiscard]] std::optional<std::string> foreign_path() const;

 private:
  struct Token {
    std::string text;
    int line = 0;
    bool literal = false;
  };

  [[nodiscard]] bool is(std::size_t at, std::string_view text) const {
    return at < tokens_.size() && !tokens_[at].literal && tokens_[at].text == text;
  }
  [[nodiscard]] bool declares_type(std::size_t at) const;
  [[nodiscard]] std::size_t main_at() const;

  std::vector<Token> tokens_;  // words, string literals and single signs; no comments
};

}  // namespace gridrun
