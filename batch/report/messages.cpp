#include "batch/report/messages.hpp"

#include <algorithm>
#include <cstdlib>

#include "batch/report/embedded.hpp"

namespace gridrun {
namespace {

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

}  // namespace

Language language_of_locale() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* const value = std::getenv(name);
    if (value == nullptr || *value == '\0') continue;
    const std::string_view locale = value;
    return locale.substr(0, locale.find_first_of("_.@")) == "ko" ? Language::kKorean : Language::kEnglish;
  }
  return Language::kEnglish;
}

Messages::Messages(Language language) : language_(language) {
  for (std::string_view text = embedded("messages.tsv"); !text.empty();) {
    std::string_view line = take_until(text, '\n');
    if (line.empty() || line.starts_with('#')) continue;
    std::string_view& message = table_[take_until(line, '\t')];
    for (int column = 0; column <= static_cast<int>(language); ++column) message = take_until(line, '\t');
  }
}

}  // namespace gridrun
