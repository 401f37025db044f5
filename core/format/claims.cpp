#include "core/format/claims.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/text/lines.hpp"

namespace gridrun {
namespace {

void append_word(std::string& answer, std::string_view word) {
  if (!answer.empty()) answer += ' ';
  answer += word;
}

/// What follows Samsung-style numbering, as in `#1 19`. Any other comment holds no answer.
std::string_view numbered_answer(std::string_view comment) {
  if (!comment.starts_with('#')) return {};
  Words words(comment.substr(1));
  if (!number_in(words.next())) return {};
  const Line rest = LineCursor(words.rest()).take();
  return rest.starts_with_number() ? rest.text : std::string_view();
}

/// The lines of an answer file that hold answers. Labels are skipped, unless there is nothing else: then they
/// are what was claimed, and are shown as the wrong answers that they are.
std::vector<std::string> answer_lines(std::string_view text) {
  std::vector<std::string> answers;
  std::vector<std::string> labels;
  for (LineCursor cursor(text); !cursor.at_end();) {
    const Line line = cursor.take();
    if (!line.has_words()) {
      if (const std::string_view rest = numbered_answer(line.comment); !rest.empty())
        answers.push_back(plain_answer(rest));
    } else if (line.starts_with_number()) {
      answers.push_back(plain_answer(line.text));
    } else if (auto answer = answer_in_label(line.text)) {
      answers.push_back(std::move(*answer));
    } else if (answers.empty()) {
      labels.push_back(plain_answer(line.text));
    }
  }
  return answers.empty() ? labels : answers;
}

}  // namespace

std::string plain_answer(std::string_view text) {
  std::string answer;
  Words words(text);
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) append_word(answer, plain_form(word));
  return answer;
}

bool announces_answer(std::string_view label) {
  constexpr auto kSigns = std::to_array<std::string_view>(
      {"답", "\xB4\xE4", "출력", "\xC3\xE2\xB7\xC2", "결과", "\xB0\xE1\xB0\xFA",  // each in UTF-8 and in CP949
       "answer", "ans:", "ans=", "ans =", "output", "expected", "result"});
  const auto same_letter = [](char text, char sign) { return (text >= 'A' && text <= 'Z' ? text + 32 : text) == sign; };
  return std::ranges::any_of(
      kSigns, [&](std::string_view sign) { return !std::ranges::search(label, sign, same_letter).empty(); });
}

std::optional<std::string> answer_in_label(std::string_view label) {
  // The wide colon and the arrow are there in UTF-8 and in CP949.
  constexpr auto kSigns = std::to_array<std::string_view>({":", "：", "\xA3\xBA", "=>", "=", "->", "→", "\xA1\xE6"});
  for (const std::string_view sign : kSigns) {
    const std::size_t at = label.rfind(sign);
    if (at == std::string_view::npos || !announces_answer(label.substr(0, at + sign.size()))) continue;
    const std::string_view rest = label.substr(at + sign.size());
    const WordCount count = count_words(rest);
    if (count.words > 0 && count.numbers == count.words) return plain_answer(rest);
  }
  return std::nullopt;
}

std::vector<std::string> claims_in(std::string_view text, std::span<const int> sizes) {
  std::vector<std::string> lines = answer_lines(text);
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
