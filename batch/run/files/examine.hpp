#pragma once

// Reading the start of files, to learn what they hold.

#include <cstddef>
#include <optional>

#include "batch/run/files/listing.hpp"

namespace gridrun {

/// None if the file cannot be read.
std::optional<ContentKind> examine(const File& file);

/// Whether `X.out` beside `X.in` is examined. A job that has no use for answers is spared half its reading.
enum class PlainAnswers : bool { kExamined, kSkipped };

/// Sets the `content` of each file whose name does not settle whether it is an input.
void examine_files(Listing& listing, PlainAnswers answers, const ForEach& for_each);

/// Whether the file at this position is the `X.out` or `X.ans` of an `X.in`.
bool is_plain_answer(std::span<const File> files, std::size_t position);

}  // namespace gridrun
