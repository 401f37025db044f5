#pragma once

// A TOML file of the teacher's, as values that know their place in it.

#include <vector>

#include "core/text/message.hpp"

namespace gridrun {

struct Setting {
  enum class Kind : std::uint8_t { kTable, kList, kText, kNumber, kBoolean, kOther };

  std::string place;  // PATH:LINE
  std::string key;
  Kind kind = Kind::kOther;
  std::string text;  // of a number or a boolean too
  std::vector<Setting> items;

  [[noreturn]] void refuse(const Message& expected) const;
  /// Itself. Throws Failure if it is of another kind.
  [[nodiscard]] const Setting& as(Kind wanted, const Message& expected) const;
};

// Both give the top table, and throw Failure.
Setting parse_settings(std::string_view text, const std::string& path);
Setting read_settings(const std::string& path);

}  // namespace gridrun
