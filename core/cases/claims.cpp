#include "core/cases/claims.hpp"

#include <algorithm>
#include <array>
#include <numeric>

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

void append_word(std::string& answer, std::string_view word) {
  if (!answer.empty()) answer += ' ';
  answer += word;
}

/// The lines of an answer file, by how sure it is that each holds an answer.
struct AnswerLines {
  explicit AnswerLines(std::string_view text) {
    for (LineCursor cursor(text); !cursor.at_end();) {
      const Line line = cursor.take();
      const WordCount count = count_words(line.text);
      if (count.words > 0 && count.numbers == count.words) {
        sure.push_back(plain_answer(line.text));
      } else if (!add_remark(Remark(line.text), false) && !add_remark(Remark(line.whole()), true) && count.words > 0) {
        (line.starts_with_number() ? sure : labels).push_back(plain_answer(line.text));
        ++unread;
      }
    }
  }

  bool add_remark(Remark remark, bool is_comment) {
    if (remark.count == 0) return false;
    const bool announced = remark.has_sign && (is_comment ? remark.ends_in_answer_word : remark.has_answer_word);
    const bool bare = !is_comment && !remark.has_words && (remark.bracketed || remark.has_arrow);
    if (announced || bare || remark.numbering) {
      sure.push_back(std::move(remark.numbers));
      in_order = in_order && remark.numbering.value_or(std::ssize(sure)) == std::ssize(sure);
    } else if (remark.ends_in_answer_word || (!is_comment && remark.has_sign)) {
      likely.push_back(std::move(remark.numbers));
    } else {
      return false;
    }
    return true;
  }

  /// With nothing better, the labels are what was claimed, and are shown as the wrong answers that they are.
  std::vector<std::string> best() && { return std::move(!sure.empty() ? sure : !likely.empty() ? likely : labels); }

  std::vector<std::string> sure;
  std::vector<std::string> likely;  // as `answer 12`, which beside a sure one is a title
  std::vector<std::string> labels;
  bool in_order = true;
  std::size_t unread = 0;  // lines that give no plain numbers
};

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

std::string plain_answer(std::string_view text) {
  std::string answer;
  Words words(text);
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) append_word(answer, plain_form(word));
  return answer;
}

Claim claim_in(const Remark& remark, bool is_comment, int case_number, int size) {
  const bool whole = remark.count == size;
  const auto is_only = [&](int number) { return remark.count == 1 && number_in(remark.numbers) == number; };
  if (remark.count > 0 && remark.has_sign) {
    if (is_comment ? remark.ends_in_answer_word : remark.has_answer_word) return Claim::kSure;
    if (!is_comment && !remark.has_words && remark.has_arrow) return Claim::kSure;
  }
  if (whole && remark.numbering == case_number && !(is_comment && remark.has_words)) return Claim::kSure;
  if (whole && !is_comment && !remark.has_words && remark.bracketed && size > 1) return Claim::kSure;
  if (whole && remark.ends_in_answer_word && !is_only(case_number)) return Claim::kUnlessTitle;
  if (remark.has_answer_word && remark.has_digit) return Claim::kDoubtful;

  // `# 2` and `Case: 2` are the title of the next case.
  const bool like_answer = remark.numbering ? remark.count > 0 : whole && (remark.has_sign || !remark.has_words);
  return like_answer && !is_only(case_number + 1) ? Claim::kDoubtful : Claim::kNone;
}

bool is_answer_text(std::string_view text) {
  const AnswerLines lines(text);
  const std::size_t answers = lines.sure.size() + lines.labels.size() - lines.unread;
  if (answers > 0) return lines.unread <= answers;
  return !lines.likely.empty() && lines.unread == 0;
}

std::vector<std::string> answers_in_order(std::string_view text) {
  AnswerLines lines(text);
  return lines.in_order ? std::move(lines).best() : std::vector<std::string>();
}

std::vector<std::string> claims_in(std::string_view text, std::span<const int> sizes) {
  std::vector<std::string> lines = AnswerLines(text).best();
  long numbers = 0;
  for (const std::string& line : lines) numbers += std::ranges::count(line, ' ') + 1;

  // Line ends do not matter. But where the count is off, they keep one short answer from spoiling all the later ones.
  const bool count_is_right =
      numbers == std::reduce(sizes.begin(), sizes.end(), 0L) && !sizes.empty() && sizes.back() > 0;
  if (lines.size() == sizes.size() && !count_is_right) return lines;

  std::vector<std::string> claims(sizes.size());
  if (claims.empty()) return claims;
  std::size_t current = 0;
  int taken = 0;
  for (const std::string& line : lines) {
    Words words(line);
    for (std::string_view word = words.next(); !word.empty(); word = words.next(), ++taken) {
      if (taken == sizes[current] && current + 1 < sizes.size()) {
        ++current;
        taken = 0;
      }
      append_word(claims[current], word);
    }
  }
  return claims;
}

}  // namespace gridrun
