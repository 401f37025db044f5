#pragma once

// What can be learnt from a source file's tokens, without a parser for its language.

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

/// How a language's files refer to each other. An added language has one file to a program.
enum class Family : std::uint8_t { kC, kJava, kPython, kOther };

struct SourceText {
  using Names = std::set<std::string, std::less<>>;

  SourceText(std::string_view text, Family family);

  Names words;     // outside comments and literals
  Names imported;  // the words of its imports, or the names of the files that it includes
  Names defined;   // functions and global variables in C; top-level types in Java
  Names declared;  // in C: by a prototype, or as `extern`

  /// For each `main` that it defines, the full name of the Java class; in C, an empty string.
  std::vector<std::string> mains;
  std::string java_file_stem;    // the type that the file must be named after
  std::string foreign_path;      // a file that it opens to read, other than those that a run offers
  bool has_number_sign = false;  // at the start of a literal

  [[nodiscard]] bool reads_input() const;
};

/// Removes U+FEFF and U+200B from outside comments and literals, as pasting leaves them. Returns whether there were
/// any.
bool drop_invisible_characters(std::string& text, Family family);

}  // namespace gridrun
