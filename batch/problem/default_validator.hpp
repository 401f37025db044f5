#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gridrun {

/// The Kattis format's default output validator, which compares token by token.
class DefaultValidator {
 public:
  /// Throws Failure for an argument that it does not know.
  explicit DefaultValidator(std::span<const std::string> arguments);

  [[nodiscard]] bool accepts(std::string_view output, std::string_view answer) const;

 private:
  [[nodiscard]] bool same_token(std::string_view got, std::string_view expected) const;

  bool is_case_sensitive_ = false;
  bool is_space_sensitive_ = false;
  std::optional<double> absolute_tolerance_;
  std::optional<double> relative_tolerance_;
};

}  // namespace gridrun
