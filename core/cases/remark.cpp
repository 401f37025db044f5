#include "core/cases/remark.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/cases/claims.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

// What is not ASCII is there in UTF-8, and then in CP949.
// clang-format off
constexpr auto kAnswerWords = std::to_array<std::string_view>({
  "answer", "answers", "ans", "output", "outputs", "expected", "expect", "result", "results",
  "답", "\xB4\xE4", "답안", "\xB4\xE4\xBE\xC8", "출력", "\xC3\xE2\xB7\xC2", "결과", "\xB0\xE1\xB0\xFA",
  "기대", "\xB1\xE2\xB4\xEB", "기댓", "\xB1\xE2\xB4\xF1", "예상", "\xBF\xB9\xBB\xF3"});
constexpr auto kOwnWords = std::to_array<std::string_view>({
  "my", "mine", "your", "actual", "got", "wrong", "나의", "\xB3\xAA\xC0\xC7", "내 ", "\xB3\xBB\x20",
  "제 코드", "\xC1\xA6\x20\xC4\xDA\xB5\xE5", "제 출력", "\xC1\xA6\x20\xC3\xE2\xB7\xC2",
  "실제", "\xBD\xC7\xC1\xA6", "실행", "\xBD\xC7\xC7\xE0", "오답", "\xBF\xC0\xB4\xE4"});
constexpr auto kValueWords = std::to_array<std::string_view>({"value", "값", "\xB0\xAA"});
constexpr auto kVerbs = std::to_array<std::string_view>({"is", "은", "\xC0\xBA", "는", "\xB4\xC2"});
constexpr auto kArrows = std::to_array<std::string_view>({"=>", "->", "=", "→", "\xA1\xE6", "⇒", "\xA2\xA1"});
constexpr auto kSigns = std::to_array<std::string_view>({":", "：", "\xA3\xBA", "-"});
constexpr auto kOpeners = std::to_array<std::string_view>({"[", "(", "{", "\"", "'", "`", "*"});
constexpr auto kClosers = std::to_array<std::string_view>({
  "]", ")", "}", "\"", "'", "`", "*/", "*", ".", "seconds",
  "초", "\xC3\xCA", "점", "\xC1\xA1", "입니다", "\xC0\xD4\xB4\xCF\xB4\xD9"});
// clang-format on

bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

/// Whether `word` is at this place in any letter case, and if it is English, is no part of a longer one.
bool has_word_at(std::string_view text, std::size_t at, std::string_view word) {
  const auto same = [](char found, char wanted) { return (is_letter(found) ? found | 0x20 : found) == wanted; };
  const std::size_t end = at + word.size();
  if (!std::ranges::equal(text.substr(at, word.size()), word, same)) return false;
  const auto continues = [&](std::size_t next) {
    return is_letter(text[next - 1]) && text[next] >= 'a' && is_letter(text[next]);
  };
  return !is_letter(word.front()) || ((at == 0 || !continues(at)) && (end == text.size() || !continues(end)));
}

bool has_any_word(std::string_view text, std::span<const std::string_view> words) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto is_here = [&](std::string_view word) {
      return (text[at] | 0x20) == (word.front() | 0x20) && has_word_at(text, at, word);
    };
    if (!is_digit(text[at]) && std::ranges::any_of(words, is_here)) return true;
  }
  return false;
}

void trim_end(std::string_view& text) {
  const char* end = text.data();
  Words words(text);
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) end = word.data() + word.size();
  text = {text.data(), end};
}

/// Removes up to a few of `endings` from the end, with the spaces before them.
bool take_endings(std::string_view& text, std::span<const std::string_view> endings) {
  constexpr int kMostTaken = 4;
  int taken = 0;
  for (; taken < kMostTaken; ++taken) {
    const auto found = std::ranges::find_if(endings, [&](std::string_view ending) {
      return text.size() >= ending.size() && has_word_at(text, text.size() - ending.size(), ending);
    });
    if (found == endings.end()) break;
    text.remove_suffix(found->size());
    trim_end(text);
  }
  return taken > 0;
}

/// Where the number starts that `word` ends in, as `ans=-1` and `[4` do, but not `tc3` or `3.5`.
std::size_t start_of_number(std::string_view word) {
  std::size_t start = word.find_last_not_of("0123456789") + 1;
  if (start == word.size()) return start;
  if (word[start - 1] == '-') --start;
  const bool fraction = word[start - 1] == '.' && start > 1 && is_digit(word[start - 2]);
  return fraction || is_letter(word[start - 1]) || is_digit(word[start - 1]) ? word.size() : start;
}

/// Removes the numbers from the end, and returns them.
std::string_view take_numbers(std::string_view& text) {
  const char* start = text.data();
  Words words(text);
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
    if (!number_in(word)) start = word.data() + start_of_number(word);
  }
  const std::string_view numbers(start, text.data() + text.size());
  text.remove_suffix(numbers.size());
  return numbers;
}

}  // namespace

Remark::Remark(std::string_view text)
    : has_answer_word(announces_answer(text)), has_digit(std::ranges::any_of(text, is_digit)) {
  trim_end(text);
  take_endings(text, kClosers);
  std::string_view tail = take_numbers(text);
  if (text.ends_with('#') && !tail.empty() && is_digit(tail.front())) {
    Words words(tail);
    numbering = number_in(words.next());
    tail = words.rest();
  }
  numbers = plain_answer(tail);
  count = count_words(tail).words;

  trim_end(text);
  bracketed = take_endings(text, kOpeners);
  has_arrow = take_endings(text, kArrows);
  has_sign = take_endings(text, kSigns) || take_endings(text, kVerbs) || has_arrow;

  const std::string_view head = text.substr(0, text.find_last_not_of(".)]") + 1);
  const std::string_view digits = head.substr(head.find_last_not_of("0123456789") + 1);
  if (!digits.empty() && (has_sign || head.size() < text.size())) {
    numbering = number_in(digits);
    text = head.substr(0, head.size() - digits.size());
  }
  text = text.substr(0, text.find_last_not_of(" \t#/*([") + 1);
  has_words = !text.empty();
  take_endings(text, kValueWords);
  ends_in_answer_word = take_endings(text, kAnswerWords);
}

bool announces_answer(std::string_view label) { return has_any_word(label, kAnswerWords); }

bool announces_own_output(std::string_view label) { return has_any_word(label, kOwnWords) && announces_answer(label); }

}  // namespace gridrun
