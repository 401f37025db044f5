#include "batch/programs/compile_errors.hpp"

#include <algorithm>

#include "core/text/names.hpp"

namespace gridrun {

Remedy remedy_for(std::string_view compiler_output) {
  constexpr std::string_view kError = "error: ";
  const std::size_t start = compiler_output.find(kError);
  if (start == std::string_view::npos) return Remedy::kNone;
  // With its notes, and the lines of code that it quotes.
  std::string_view error = compiler_output.substr(start + kError.size());
  error = error.substr(0, error.find(kError));
  const std::string_view line = error.substr(0, error.find('\n'));
  const auto says = [&](std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases,
                               [&](std::string_view phrase) { return line.find(phrase) != std::string_view::npos; });
  };

  constexpr std::string_view kNewNames =
      "ranges views span numbers popcount bit_ countl_ countr_ has_single_bit rotl rotr erase ssize midpoint lerp "
      "to_array identity _ordering three_way cmp_ shift_ bind_front integral floating_point _as same_ totally_ordered "
      "remove_cvref type_identity char8_t u8string jthread is_constant_evaluated endian format";
  if (has_any_part(error, "C++20 c++20 C++2a c++2a <=> -fconcepts")) return Remedy::kCpp20;
  if (says({"was not declared", "undeclared identifier"}))
    return has_any_part(line.substr(0, line.find(';')), kNewNames) ? Remedy::kCpp20 : Remedy::kHeaders;
  const bool is_slip = says({"expected", "stray", "missing terminating", "unterminated", "No such file",
                             "file not found", "ld returned", "linker command"});
  // An unknown template is first seen as a comparison that makes no sense.
  if (is_slip)
    return says({"‘<’", "‘>’", "'<'", "'>'", "template-name", "class-name"}) ||
                   has_any_part(error, "requires concept consteval constinit")
               ? Remedy::kEither
               : Remedy::kNone;
  return has_any_part(line, kNewNames) || has_any_part(line, "contains starts_with ends_with") ? Remedy::kCpp20
                                                                                               : Remedy::kEither;
}

}  // namespace gridrun
