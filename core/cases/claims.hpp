#pragma once

// Answers as people write them.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/cases/remark.hpp"

namespace gridrun {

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
