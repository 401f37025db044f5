#include "core/text/message.hpp"

#include <algorithm>

#include "core/text/embedded.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// Its first argument separates the others.
constexpr std::string_view kListKey = "list";

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

std::map<std::string_view, std::string_view> read_catalogue(Language language) {
  std::map<std::string_view, std::string_view> wordings;
  for (const EmbeddedFile& file : message_files()) {
    for (std::string_view text = file.content; !text.empty();) {
      std::string_view line = take_until(text, '\n');
      if (line.empty() || line.starts_with('#')) continue;
      std::string_view& wording = wordings[take_until(line, '\t')];
      for (int column = 0; column <= static_cast<int>(language); ++column) wording = take_until(line, '\t');
    }
  }
  return wordings;
}

/// `field` is what stands between a pair of braces. A message from a saved file may lack the argument.
std::string render_field(std::string_view field, const Message& message, Language language) {
  const auto index = static_cast<std::size_t>(take_until(field, ':').front() - '0');
  std::string value = index < message.arguments.size() ? render(message.arguments[index], language) : "";
  if (field.empty()) return value;
  const std::string_view singular = take_until(field, '|');
  return std::string(value == "1" ? singular : field);
}

}  // namespace

Message list_of(const std::vector<Message>& parts, std::string_view separator) {
  Message list = message(kListKey, separator);
  std::ranges::remove_copy_if(parts, std::back_inserter(list.arguments), &Message::empty);
  if (list.arguments.size() > 2) return list;
  return list.arguments.size() == 2 ? list.arguments.back() : Message();
}

void abridge(std::vector<Message>& parts, std::size_t most, std::string_view key) {
  if (parts.size() <= most + 1) return;
  parts[most] = message(key, parts.size() - most);
  parts.resize(most + 1);
}

std::string render(const Message& message, Language language) {
  if (message.key.empty()) return message.text;
  std::string text;
  if (message.key == kListKey) {
    for (std::size_t i = 1; i < message.arguments.size(); ++i) {
      text += (i > 1 ? message.arguments[0].text : "") + render(message.arguments[i], language);
    }
    return text;
  }
  const auto found = catalogue(language).find(message.key);
  if (found == catalogue(language).end()) return message.key;
  for (std::string_view rest = found->second; !rest.empty();) {
    text += take_until(rest, '{');
    if (!rest.empty()) text += render_field(take_until(rest, '}'), message, language);
  }
  return text;
}

bool is_message_key(std::string_view key) { return key == kListKey || catalogue(Language::kEnglish).contains(key); }

const std::map<std::string_view, std::string_view>& catalogue(Language language) {
  if (language == Language::kKorean) {
    static const auto korean = read_catalogue(language);
    return korean;
  }
  static const auto english = read_catalogue(language);
  return english;
}

Message with_line(const Diagnostic& said) {
  return said.line > 0 ? message("check.at-line", said.line, said.message) : said.message;
}

Message at_path(std::string_view path, const Message& cause) {
  return list_of({literal(display_name(path)), cause}, ": ");
}

Message at_line(std::string_view path, int line, const Message& cause) {
  return at_path(std::string(path) + ':' + std::to_string(line), cause);
}

}  // namespace gridrun
