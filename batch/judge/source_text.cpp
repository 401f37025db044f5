#include "batch/judge/source_text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "batch/intake/names.hpp"

namespace gridrun {
namespace {

bool is_word_byte(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' || (c & 0x80) != 0;
}

std::size_t size_through(std::string_view text, std::string_view closer, std::size_t from) {
  return std::min(text.find(closer, from), text.size() - closer.size()) + closer.size();
}

/// An unclosed literal ends with its line.
std::size_t literal_size(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0] && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

}  // namespace

SourceText::SourceText(std::string_view text, bool hash_comments) {
  for (int line = 1; !text.empty();) {
    std::size_t size = 1;
    if (text.starts_with(hash_comments ? "#" : "//")) {
      size = size_through(text, "\n", 0);
    } else if (!hash_comments && text.starts_with("/*")) {
      size = size_through(text, "*/", 2);
    } else if (text.starts_with(R"(""")") || text.starts_with("'''")) {
      size = size_through(text, text.substr(0, 3), 3);
    } else if (text[0] == '"' || text[0] == '\'') {
      size = literal_size(text);
      tokens_.push_back({std::string(text.substr(1, std::max<std::size_t>(size, 2) - 2)), line, true});
    } else if (std::isspace(static_cast<unsigned char>(text[0])) == 0) {
      if (is_word_byte(text[0])) size = std::ranges::find_if_not(text, is_word_byte) - text.begin();
      tokens_.push_back({std::string(text.substr(0, size)), line});
    }
    line += static_cast<int>(std::ranges::count(text.substr(0, size), '\n'));
    text.remove_prefix(size);
  }
}

bool SourceText::mentions(std::string_view word) const {
  return std::ranges::any_of(tokens_, [&](const Token& token) { return !token.literal && token.text == word; });
}

bool SourceText::imports(std::string_view module) const {
  int import_line = 0;
  for (std::size_t at = 0; at < tokens_.size(); ++at) {
    if (is(at, "import") || is(at, "from")) import_line = tokens_[at].line;
    if (tokens_[at].line == import_line && is(at, module)) return true;
  }
  return false;
}

bool SourceText::includes(std::string_view file_name) const {
  for (std::size_t at = 1; at < tokens_.size(); ++at) {
    if (is(at - 1, "include") && tokens_[at].literal && last_part(tokens_[at].text) == file_name) return true;
  }
  return false;
}

std::string SourceText::java_file_stem() const {
  std::string stem;
  int depth = 0;
  bool is_public = false;
  for (std::size_t at = 0; at < tokens_.size(); ++at) {
    depth += (is(at, "{") ? 1 : 0) - (is(at, "}") ? 1 : 0);
    if (depth != 0) continue;
    is_public = is_public || is(at, "public");
    if (declares_type(at) && is_public) return tokens_[at + 1].text;
    if (declares_type(at) && stem.empty()) stem = tokens_[at + 1].text;
  }
  return stem.empty() ? "Main" : stem;
}

std::string SourceText::java_main_class() const {
  std::string package;
  for (std::size_t at = 1; is(0, "package") && at < tokens_.size() && !is(at, ";"); ++at) package += tokens_[at].text;

  std::vector<std::string> open_blocks;  // the type that each belongs to, if any
  std::string declared;
  for (std::size_t at = 0, main = main_at(); at < main; ++at) {
    if (declares_type(at)) declared = tokens_[at + 1].text;
    if (is(at, "{")) open_blocks.push_back(std::exchange(declared, ""));
    if (is(at, "}") && !open_blocks.empty()) open_blocks.pop_back();
  }
  std::string name;
  for (const std::string& type : open_blocks) name += (name.empty() ? "" : "$") + type;
  return (package.empty() ? "" : package + '.') + (name.empty() ? java_file_stem() : name);
}

std::optional<std::string> SourceText::foreign_path() const {
  constexpr std::array<std::string_view, 9> kOpeners{"freopen", "freopen_s", "fopen",      "open",           "ifstream",
                                                     "File",    "ofstream",  "FileReader", "FileInputStream"};
  constexpr std::array<std::string_view, 4> kOffered{"input.txt", "./input.txt", "output.txt", "./output.txt"};
  int opening_line = 0;
  for (const Token& token : tokens_) {
    if (!token.literal && std::ranges::count(kOpeners, token.text) > 0) opening_line = token.line;
    if (!token.literal || token.line != std::exchange(opening_line, 0)) continue;
    const bool like_path = token.text.find_first_of("./\\") != std::string::npos || token.text.size() > 3;
    if (like_path && std::ranges::count(kOffered, token.text) == 0 && !token.text.starts_with("/dev/"))
      return token.text;
  }
  return std::nullopt;
}

bool SourceText::declares_type(std::size_t at) const {
  const bool keyword = is(at, "class") || is(at, "interface") || is(at, "enum") || is(at, "record");
  return keyword && at + 1 < tokens_.size() && !tokens_[at + 1].literal && is_word_byte(tokens_[at + 1].text[0]);
}

std::size_t SourceText::main_at() const {
  for (std::size_t at = 0; at < tokens_.size(); ++at) {
    if (is(at, "main") && is(at + 1, "(") && (at == 0 || (!is(at - 1, ".") && !is(at - 1, "return")))) return at;
  }
  return tokens_.size();
}

}  // namespace gridrun
