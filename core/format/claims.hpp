#pragma once

// Answers as people write them.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

/// The words of `text` in their plain form, with single spaces. Two answers agree when these are equal.
std::string plain_answer(std::string_view text);

/// Whether a label announces an answer, as `출력` and `Expected output` do.
bool announces_answer(std::string_view label);

/// The answer in a label such as `답: 14`.
std::optional<std::string> answer_in_label(std::string_view label);

/// Deals an answer file's numbers out to cases whose answers have `sizes` numbers. A case that is left with nothing
/// gets an empty string. The last takes all that is left; its size is 0 if it is not known.
std::vector<std::string> claims_in(std::string_view text, std::span<const int> sizes);

}  // namespace gridrun
