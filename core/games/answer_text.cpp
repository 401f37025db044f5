#include "core/games/answer_text.hpp"

#include <charconv>
#include <vector>

#include "core/games/formats.hpp"
#include "core/games/simulation.hpp"
#include "core/text/append.hpp"

namespace gridrun {

void append_answer(std::string& text, const AnyAnswer& answer) {
  const std::span<const int> numbers = numbers_of(answer);
  if (numbers.empty()) text += "crash";
  append_numbers(text, numbers);
}

std::string to_string(const AnyAnswer& answer) {
  std::string text;
  append_answer(text, answer);
  return text;
}

std::optional<AnyAnswer> read_answer(Game game, std::string_view text) {
  std::vector<int> numbers;
  Words words(text);
  while (const std::optional<int> number = number_in(words.next())) numbers.push_back(*number);
  AnyAnswer answer = Formats::visit(game, [&](auto format) -> AnyAnswer { return format.answer_of(numbers); });
  return to_string(answer) == text ? std::optional(std::move(answer)) : std::nullopt;
}

bool take_answer(std::string_view& text, const AnyAnswer& answer) {
  const char* next = text.data();
  const char* const end = next + text.size();
  for (const int expected : numbers_of(answer)) {
    if (next != text.data() && (next == end || *next++ != ' ')) return false;
    int number = 0;
    const auto [after, error] = std::from_chars(next, end, number);
    if (error != std::errc() || number != expected) return false;
    next = after;
  }
  text = {next, end};
  return true;
}

bool is_accepted(std::string_view claim, const AnyAnswer& answer, Judge judge) {
  const bool judges_differ = answer == AnyAnswer(shark::Answer{shark::kMaxSeconds});
  return claims(claim, answer) ||
         (judge == Judge::kEither && judges_differ && claims(claim, shark::Answer{shark::kNever}));
}

}  // namespace gridrun
