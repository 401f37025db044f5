#include "batch/problem/default_validator.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// A decimal number, perhaps with an exponent: `inf`, `nan` and hexadecimal are words.
std::optional<long double> float_in(std::string_view token) {
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  const std::string text(token);
  char* end = nullptr;
  const long double value = std::strtold(text.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Takes from the start of `text` all of its white space, or all up to that.
std::string_view take_run(std::string_view& text, bool of_space) {
  const auto* const end =
      std::ranges::find_if(text, [&](char c) { return (c == ' ' || (c >= '\t' && c <= '\r')) != of_space; });
  const std::string_view run(text.begin(), end);
  text.remove_prefix(run.size());
  return run;
}

}  // namespace

DefaultValidator::DefaultValidator(std::span<const std::string> arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& word = arguments[i];
    if (word == "case_sensitive") {
      is_case_sensitive_ = true;
    } else if (word == "space_change_sensitive") {
      is_space_sensitive_ = true;
    } else if (is_one_of(word, "float_tolerance float_absolute_tolerance float_relative_tolerance")) {
      const std::optional<long double> tolerance = ++i < arguments.size() ? float_in(arguments[i]) : std::nullopt;
      if (!(tolerance >= 0)) throw Failure("package.bad-tolerance", word);
      if (word != "float_relative_tolerance") absolute_tolerance_ = static_cast<double>(*tolerance);
      if (word != "float_absolute_tolerance") relative_tolerance_ = static_cast<double>(*tolerance);
    } else {
      throw Failure("package.bad-argument", gridrun::quoted(word));
    }
  }
}

bool DefaultValidator::accepts(std::string_view output, std::string_view answer) const {
  while (!output.empty() || !answer.empty()) {
    const bool same_space = take_run(output, /*of_space=*/true) == take_run(answer, /*of_space=*/true);
    if (is_space_sensitive_ && !same_space) return false;
    if (!same_token(take_run(output, /*of_space=*/false), take_run(answer, /*of_space=*/false))) return false;
  }
  return true;
}

bool DefaultValidator::same_token(std::string_view got, std::string_view expected) const {
  if (got == expected) return true;
  if (const auto right = absolute_tolerance_ || relative_tolerance_ ? float_in(expected) : std::nullopt) {
    const std::optional<long double> value = float_in(got);
    if (!value) return false;
    const long double error = std::abs(*value - *right);
    return error <= absolute_tolerance_.value_or(0) || error <= relative_tolerance_.value_or(0) * std::abs(*right);
  }
  return !is_case_sensitive_ && equals_ignoring_case(got, lower_case(expected));
}

}  // namespace gridrun
