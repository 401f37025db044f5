#include "batch/report/messages.hpp"

#include <cstdlib>
#include <initializer_list>

namespace gridrun {

Language language_of_locale() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* const value = std::getenv(name);
    if (value == nullptr || *value == '\0') continue;
    const std::string_view locale = value;
    return locale.substr(0, locale.find_first_of("_.@")) == "ko" ? Language::kKorean : Language::kEnglish;
  }
  return Language::kEnglish;
}

}  // namespace gridrun
