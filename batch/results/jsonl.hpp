#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "batch/results/records.hpp"

namespace gridrun {

/// Raised only by a change that old readers would misread. A new field or kind does not raise it.
inline constexpr int kSchema = 1;

/// One JSON object, without a line end.
std::string to_jsonl(const Record& record, Language language = Language::kEnglish);

/// A line that is not a record.
struct BadRecord {
  Message cause;
  bool cut_off = false;  // it is not a whole JSON object
};

/// Empty for a kind that this version does not know. Throws BadRecord.
std::optional<Record> from_jsonl(std::string_view line);

}  // namespace gridrun
