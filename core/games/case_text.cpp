#include "core/games/case_text.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "core/games/games.hpp"
#include "core/games/list.hpp"
#include "core/games/plain_reader.hpp"
#include "core/sim/isa.hpp"
#include "core/text/lines.hpp"
#include "core/text/misuse.hpp"

namespace gridrun {
namespace {

/// `rest` is the file from where it differs, and `wanted` what the exact form has there. Returns a message key.
std::string_view describe(std::string_view rest, std::string_view wanted, bool at_line_start) {
  if (rest.empty()) return "form.no-last-newline";
  if (rest.starts_with("\xEF\xBB\xBF")) return "form.byte-order-mark";
  if (rest.starts_with("\xFF\xFE") || rest.starts_with("\xFE\xFF")) return "form.utf-16";
  if (rest.front() == '\r') return "form.cr";
  if (rest.front() == '\n' && at_line_start) return "form.empty-line";
  if (wanted.empty()) return "form.more-after";
  if (rest.front() == ' ' && wanted.front() == '\n' && rest.size() > 1 && rest[1] >= '0' && rest[1] <= '9') {
    return "form.rows-on-one-line";
  }
  if (rest.front() == ' ') return "form.extra-space";
  if (rest.front() == '\t') return "form.tab";
  if (rest.front() == '#' || rest.front() == '/') return "form.comment";
  if (rest.front() == '0') return "form.leading-zero";
  if (wanted.front() == ' ') return "form.separator";
  return "form.other";
}

}  // namespace

bool is_exact_form(std::string_view plain_text) {
  if (!plain_text.ends_with('\n') || plain_text.front() < '0') return false;
  // Every byte that is no digit must be a space or LF that follows a digit. Without a branch, this is vectorised.
  unsigned char other = 0;
  for (std::size_t i = 1; i < plain_text.size(); ++i) {
    const char byte = plain_text[i];
    other |= static_cast<unsigned char>((byte == '\t') | (byte == '\r') | ((byte < '0') & (plain_text[i - 1] < '0')));
  }
  return other == 0;
}

std::optional<Diagnostic> first_deviation(std::string_view bytes, std::string_view exact) {
  if (bytes == exact) return std::nullopt;
  const std::string_view same(bytes.begin(), std::ranges::mismatch(bytes, exact).in1);
  const std::string_view found =
      describe(bytes.substr(same.size()), exact.substr(same.size()), same.empty() || same.back() == '\n');
  return Diagnostic{static_cast<int>(std::ranges::count(same, '\n')) + 1, message(found)};
}

Message fault_in(const AnySetup& setup) {
  return Games::visit(setup, [&](auto format, const auto& own) {
    if (Message unwritable = format.describe_unwritable(own); !unwritable.empty()) return unwritable;
    // The parser is the one judge of the limits and guarantees.
    std::string text;
    format.write(own, text);
    TolerantRows rows(LineCursor(text), /*single_line=*/false);
    if (typename decltype(format)::Setup read; !format.parse(rows, read)) return rows.diagnostic().message;
    return format.without_unused(own) == own ? Message() : message("setup.unused");
  });
}

std::optional<std::string> validate(const AnySetup& setup) {
  const Message fault = fault_in(setup);
  return fault.empty() ? std::nullopt : std::optional(render(fault));
}

std::string to_string(const AnySetup& setup) {
  std::string text;
  Games::visit(setup, [&](auto format, const auto& own) {
    if (const Message fault = format.describe_unwritable(own); !fault.empty())
      refuse_call("to_string: " + render(fault));
    format.write(own, text);
  });
  return text;
}

std::optional<AnySetup> parse_exact(std::string_view text) {
  AnySetup setup;
  const bool whole = !text.empty() && plain_reader_for(best_isa()).read(text, std::nullopt, setup).size == text.size();
  return whole && is_exact_form(text) ? std::optional(setup) : std::nullopt;
}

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
  AnyAnswer answer = Games::visit(game, [&](auto format) -> AnyAnswer { return format.answer_of(numbers); });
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
  if (claims(claim, answer)) return true;
  const std::optional<DisputedAnswer>& disputed = facts_of(game_of(answer)).disputed;
  return judge == Judge::kEither && disputed && claims(std::to_string(disputed->baekjoon), answer) &&
         claim == std::to_string(disputed->codetree);
}

}  // namespace gridrun
