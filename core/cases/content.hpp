#pragma once

// What a file holds, whatever it is called.

#include <cstdint>
#include <string_view>

namespace gridrun {

enum class ContentKind : std::uint8_t {
  kCase,        // its first case is valid
  kBadCase,     // it starts as a case does. So may several lines of answers.
  kAnswers,     // lines of numbers, perhaps with labels
  kAnswerRows,  // the same, and a line starts with two numbers, as a case that is cut off does
  kNumbers,     // other text, in which some line starts with two numbers
  kProse,
  kEmpty,
  kNotText,
  kRefused,  // text that a package's validators do not accept
};

/// `bytes` need be no more than the file's start.
ContentKind content_kind(std::string_view bytes);

}  // namespace gridrun
