#include "batch/course/sources/source_text.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "core/text/names.hpp"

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

struct Token {
  std::string_view text;
  int line = 0;
  bool literal = false;
};

/// Words, string literals and single signs; no comments.
class Tokens {
 public:
  Tokens(std::string_view text, bool hash_comments) {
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
        all_.push_back({text.substr(1, std::max<std::size_t>(size, 2) - 2), line, true});
      } else if (std::isspace(static_cast<unsigned char>(text[0])) == 0) {
        if (is_word_byte(text[0])) size = std::ranges::find_if_not(text, is_word_byte) - text.begin();
        all_.push_back({text.substr(0, size), line});
      }
      line += static_cast<int>(std::ranges::count(text.substr(0, size), '\n'));
      text.remove_prefix(size);
    }
  }

  [[nodiscard]] std::size_t size() const { return all_.size(); }
  const Token& operator[](std::size_t at) const { return all_[at]; }

  /// Whether the token is one of these, which are separated by spaces. There is none past either end.
  [[nodiscard]] bool is(std::size_t at, std::string_view choices) const {
    return at < size() && !all_[at].literal && is_one_of(all_[at].text, choices);
  }
  [[nodiscard]] bool is_word(std::size_t at) const {
    return at < size() && !all_[at].literal && is_word_byte(all_[at].text[0]);
  }

  /// The place after the bracket that closes the one at `at`.
  [[nodiscard]] std::size_t after_closing(std::size_t at, std::string_view closer) const {
    const std::string_view opener = all_[at].text;
    for (int depth = 0; at < size(); ++at) {
      depth += (is(at, opener) ? 1 : 0) - (is(at, closer) ? 1 : 0);
      if (depth == 0) break;
    }
    return at + 1;
  }

  /// A `main(` that is not plainly a call.
  [[nodiscard]] bool is_main(std::size_t at) const {
    return is(at, "main") && is(at + 1, "(") && !is(at - 1, ". return");
  }

 private:
  std::vector<Token> all_;
};

void find_imports(const Tokens& tokens, SourceText& source) {
  int import_line = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens.is(at, "import from")) import_line = tokens[at].line;
    if (tokens[at].line == import_line && tokens.is_word(at)) source.imported.emplace(tokens[at].text);
    if (tokens.is(at - 1, "include") && tokens[at].literal) source.imported.emplace(last_part(tokens[at].text));
    if (!tokens.is(at - 1, "include") || !tokens.is(at, "<")) continue;
    const std::size_t end = std::min(tokens.after_closing(at, ">"), tokens.size()) - 1;
    if (tokens.is(end, ">")) source.imported.emplace(last_part({tokens[at].text.data() + 1, tokens[end].text.data()}));
    at = end;
  }
}

void find_c_names(const Tokens& tokens, SourceText& source) {
  bool external = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    external = tokens.is(at, "extern") || (external && !tokens.is(at, "; {"));
    if (!tokens.is_word(at)) continue;
    if (tokens.is(at + 1, "[ = , ;")) (external ? source.declared : source.defined).emplace(tokens[at].text);
    if (!tokens.is(at + 1, "(")) continue;
    std::size_t next = tokens.after_closing(at + 1, ")");
    while (tokens.is(next, "const noexcept override")) ++next;
    (tokens.is(next, ";") ? source.declared : source.defined).emplace(tokens[at].text);
    // The calls in a body would look like prototypes.
    at = (tokens.is(next, "{") ? tokens.after_closing(next, "}") : next) - 1;
  }
  for (std::size_t at = 0; at < tokens.size() && source.mains.empty(); ++at) {
    if (tokens.is_main(at)) source.mains.emplace_back();
  }
}

/// The name by which `java` runs the innermost of these nested classes.
std::string java_class_name(const Tokens& tokens, const std::vector<std::string_view>& nested) {
  std::string package;
  for (std::size_t at = 1; tokens.is(0, "package") && at < tokens.size() && !tokens.is(at, ";"); ++at)
    package += tokens[at].text;
  std::string name;
  for (const std::string_view type : nested) name.append(name.empty() ? "" : "$").append(type);
  return (package.empty() ? "" : package + '.') + (name.empty() ? "Main" : name);
}

void find_java_names(const Tokens& tokens, SourceText& source) {
  constexpr std::size_t kMostMains = 8;
  std::vector<std::string_view> open_blocks;  // the type that each belongs to, if any
  std::string_view type;
  bool is_public = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    is_public = is_public || (open_blocks.empty() && tokens.is(at, "public"));
    if (tokens.is(at, "class interface enum record") && tokens.is_word(at + 1)) {
      type = tokens[at + 1].text;
      if (open_blocks.empty()) source.defined.emplace(type);
      if (open_blocks.empty() && (std::exchange(is_public, false) || source.java_file_stem.empty()))
        source.java_file_stem = type;
    }
    if (tokens.is(at, "{")) open_blocks.push_back(std::exchange(type, {}));
    if (tokens.is(at, "}") && !open_blocks.empty()) open_blocks.pop_back();
    if (!tokens.is_main(at) || !tokens.is(at - 1, "void") || source.mains.size() == kMostMains) continue;
    const std::string name = java_class_name(tokens, open_blocks);
    if (std::ranges::count(source.mains, name) == 0) source.mains.push_back(name);
  }
  if (source.java_file_stem.empty()) source.java_file_stem = "Main";
}

std::string find_foreign_path(const Tokens& tokens) {
  int opening_line = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (tokens.is(at, "freopen freopen_s fopen open ifstream File FileReader FileInputStream"))
      opening_line = token.line;
    if (!token.literal || token.line != std::exchange(opening_line, 0)) continue;
    const bool like_path = token.text.find_first_of("./\\") != std::string::npos || token.text.size() > 3;
    const bool offered = is_one_of(token.text, "input.txt ./input.txt /input.txt output.txt ./output.txt /output.txt");
    const bool written =
        at + 2 < tokens.size() && tokens[at + 2].literal && tokens[at + 2].text.find_first_of("wa") == 0;
    if (like_path && !offered && !written && !token.text.starts_with("/dev/")) return std::string(token.text);
  }
  return "";
}

}  // namespace

SourceText::SourceText(std::string_view text, Family family) {
  const Tokens tokens(text, /*hash_comments=*/family == Family::kPython);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens.is_word(at)) words.emplace(tokens[at].text);
    has_number_sign = has_number_sign || (tokens[at].literal && tokens[at].text.starts_with('#'));
  }
  find_imports(tokens, *this);
  if (family == Family::kC) find_c_names(tokens, *this);
  if (family == Family::kJava) find_java_names(tokens, *this);
  foreign_path = find_foreign_path(tokens);
}

bool drop_invisible_characters(std::string& text, Family family) {
  constexpr std::string_view kInvisible = "\uFEFF \u200B";
  constexpr std::size_t kSize = 3;
  const Tokens tokens(
      text.find("\uFEFF") < text.size() || text.find("\u200B") < text.size() ? std::string_view(text) : "",
      family == Family::kPython);
  std::string kept;
  const char* from = text.data();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    for (std::string_view word = tokens.is_word(at) ? tokens[at].text : ""; word.size() >= kSize;
         word.remove_prefix(1)) {
      if (is_one_of(word.substr(0, kSize), kInvisible))
        kept.append(std::exchange(from, word.data() + kSize), word.data());
    }
  }
  if (from == text.data()) return false;
  text = kept.append(from, std::as_const(text).data() + text.size());
  return true;
}

bool SourceText::reads_input() const {
  return std::ranges::any_of(words, [](const std::string& word) {
    return is_one_of(
        word,
        "input stdin fileinput open read_text read_bytes scanf scanf_s fscanf cin getchar getchar_unlocked "
        "getc fgetc gets fgets fread read getline fopen ifstream mmap Scanner BufferedReader "
        "StreamTokenizer DataInputStream readAllBytes readAllLines readString readLine");
  });
}

}  // namespace gridrun
