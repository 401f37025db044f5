#pragma once

#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace gridrun {

enum class Language : std::uint8_t { kEnglish, kKorean };

/// In the order of the columns of messages.tsv.
inline constexpr std::array<std::string_view, 2> kLanguageNames{"en", "ko"};

Language language_of_locale();

/// The wording of explanations, replays and pages, in one language. `{0}`, `{1}`… stand for the arguments.
class Messages {
 public:
  explicit Messages(Language language);

  /// An unknown key, such as a situation from a later version's records, stands for itself.
  template <class... Arguments>
  std::string operator()(std::string_view key, const Arguments&... arguments) const {
    const auto found = table_.find(key);
    return found == table_.end() ? std::string(key) : fmt::vformat(found->second, fmt::make_format_args(arguments...));
  }

  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] const std::map<std::string_view, std::string_view>& table() const { return table_; }

 private:
  Language language_;
  std::map<std::string_view, std::string_view> table_;
};

}  // namespace gridrun
