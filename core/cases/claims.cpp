#include "core/cases/claims.hpp"

#include <algorithm>
#include <numeric>

#include "core/text/lines.hpp"

namespace gridrun {
namespace {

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
