#pragma once

// What gridrun has to say, as a value. It becomes a sentence only in a report, in the reader's language.

#include <array>
#include <concepts>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

enum class Language : std::uint8_t { kEnglish, kKorean };

/// In the order of the columns of core/text/messages/*.tsv.
inline constexpr std::array<std::string_view, 2> kLanguageNames{"en", "ko"};

/// A key of core/text/messages/*.tsv with its arguments, or else text that is the same in every language.
struct Message {
  std::string key;
  std::vector<Message> arguments;
  std::string text;  // if there is no key

  [[nodiscard]] bool empty() const { return key.empty() && text.empty(); }

  friend bool operator==(const Message&, const Message&) = default;
};

/// A name, a number or a user's own words. The text must be UTF-8.
inline Message literal(std::string_view text) { return {.text = std::string(text)}; }
Message literal(std::integral auto number) { return {.text = std::to_string(number)}; }
inline Message literal(Message message) { return message; }

/// Each argument is text, a whole number or another message.
template <class... Arguments>
Message message(std::string_view key, const Arguments&... arguments) {
  return {std::string(key), {literal(arguments)...}};
}

/// The parts that are not empty, one after another.
Message list_of(const std::vector<Message>& parts, std::string_view separator = "; ");

/// Cuts a long list down to `most` parts, and a last one that gives the count of the others by the message `key`.
void abridge(std::vector<Message>& parts, std::size_t most, std::string_view key);

/// In the catalogue, `{0}` is the first argument, and `{0:case|cases}` is the word that suits its number.
/// A key that is not there stands for itself.
std::string render(const Message& message, Language language = Language::kEnglish);

bool is_message_key(std::string_view key);

/// Renders messages in the reader's language.
class Messages {
 public:
  explicit Messages(Language language) : language_(language) {}

  std::string operator()(const Message& said) const { return render(said, language_); }
  std::string operator()(const std::vector<Message>& notes) const { return (*this)(list_of(notes)); }

  template <class... Arguments>
  std::string operator()(std::string_view key, const Arguments&... arguments) const {
    return (*this)(message(key, arguments...));
  }

  [[nodiscard]] Language language() const { return language_; }

 private:
  Language language_;
};

/// Every key, with its wording.
const std::map<std::string_view, std::string_view>& catalogue(Language language);

/// Something wrong or doubtful in a file. A bad input is a value, so that it never stops the other files.
struct Diagnostic {
  int line = 0;  // 0 for the file as a whole
  Message message;
  bool doubts_mark = false;  // a warning that a case or a claim may have been misread

  friend bool operator==(const Diagnostic&, const Diagnostic&) = default;

  static void fields(auto& field, auto& self) {
    field("line", self.line);
    field.required("message", self.message);
  }
};

/// "line LINE: MESSAGE", where it has a line.
Message with_line(const Diagnostic& said);

/// "PATH: CAUSE", for a path in any encoding.
Message at_path(std::string_view path, const Message& cause);

/// "PATH:LINE: CAUSE".
Message at_line(std::string_view path, int line, const Message& cause);

}  // namespace gridrun
