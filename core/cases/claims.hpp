#pragma once

// The answers that a file claims: in remarks beside a case, or in a file of their own.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

// A line that is not a row of a case: a label or a comment, which may end in an answer.

/// `// Answer #2: [4, 4, 5]` is an answer word, a numbering, a sign and three numbers.
struct Remark {
  explicit Remark(std::string_view text);

  std::string numbers;  // that it ends in, in their plain form
  int count = 0;
  std::optional<int> numbering;  // as in `#2`, `2.` or `Case 2:`
  bool has_sign = false;         // or a word such as `is`, before the numbers
  bool has_arrow = false;        // the sign is `=`, `=>` or the like
  bool bracketed = false;
  bool has_words = false;
  bool ends_in_answer_word = false;  // just before the sign
  bool has_answer_word = false;      // anywhere
  bool has_digit = false;
};

/// Whether a label announces an answer, as `출력` and `Expected output` do.
bool announces_answer(std::string_view label);

/// Whether it announces what the writer's own program printed, as `나의 출력` and `Actual output` do.
bool announces_own_output(std::string_view label);

// Answers as people write them.

/// The words of `text` in their plain form, with single spaces. Two answers agree when these are equal.
std::string plain_answer(std::string_view text);

/// What a label or a comment under a case is to that case.
enum class Claim : std::uint8_t {
  kNone,
  kDoubtful,     // it may have been meant as one
  kUnlessTitle,  // `answer 1` is one, unless an answer follows it
  kSure,
};

/// `case_number` counts from 1, and `size` is the count of numbers in the case's answer.
Claim claim_in(const Remark& remark, bool is_comment, int case_number, int size);

/// Whether a text has lines of answers, and little else.
bool is_answer_text(std::string_view text);

/// The answers of a file, one for each of its lines; or none, if the lines are numbered in another order.
std::vector<std::string> answers_in_order(std::string_view text);

/// Deals an answer file's numbers out to cases whose answers have `sizes` numbers. A case that is left with nothing
/// gets an empty string. The last takes all that is left; its size is 0 if it is not known.
std::vector<std::string> claims_in(std::string_view text, std::span<const int> sizes);

}  // namespace gridrun
