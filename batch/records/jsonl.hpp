#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "batch/records/records.hpp"

namespace gridrun {

/// Raised only by a change that old readers would misread. A new field or kind does not raise it.
inline constexpr int kSchema = 1;

/// One JSON object, without a line end.
std::string to_jsonl(const Record& record);

/// A line that is not a whole JSON object.
class BrokenLine : public std::invalid_argument {
 public:
  BrokenLine() : std::invalid_argument("not a whole JSON object; expected the output of --format jsonl") {}
};

/// Empty for a kind that this version does not know. Throws std::invalid_argument with the cause.
std::optional<Record> from_jsonl(std::string_view line);

}  // namespace gridrun
