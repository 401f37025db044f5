#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/message.hpp"

namespace gridrun {

Language language_of_locale();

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

}  // namespace gridrun
