#pragma once

// A line that is not a row of a case: a label or a comment, which may end in an answer.

#include <optional>
#include <string>
#include <string_view>

namespace gridrun {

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

}  // namespace gridrun
