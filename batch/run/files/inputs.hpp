#pragma once

// The inputs among a listing's files, by their names or else by how they start.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "batch/run/files/listing.hpp"
#include "core/cases/case_files.hpp"

namespace gridrun {

// Reading the start of files, to learn what they hold.

/// None if the file cannot be read.
std::optional<ContentKind> examine(const File& file);

/// Whether `X.out` beside `X.in` is examined. A job that has no use for answers is spared half its reading.
enum class PlainAnswers : bool { kExamined, kSkipped };

/// Says what a file holds for some problem, given what it would hold for the built-in games. Any threads call it.
using Reexamine = std::function<ContentKind(const File&, ContentKind)>;

/// Sets the `content` of each file whose name does not settle whether it is an input.
void examine_files(Listing& listing, PlainAnswers answers, const ForEach& for_each, const Reexamine& reexamine = {});

/// Whether the file at this position is the `X.out` or `X.ans` of an `X.in`.
bool is_plain_answer(std::span<const File> files, std::size_t position);

// The inputs among a listing's files.

/// For files on disk or in archives.
CaseFiles sort_case_files(std::span<const GroupedFile> files);

struct ListedInputs {
  std::vector<const File*> inputs;  // in name order
  std::vector<FileUse> noted;       // skipped files that could be taken for inputs, in name order
  std::int64_t skipped = 0;
};

/// Every input of a listing, for a job that has no use for answers.
ListedInputs all_inputs(Listing& listing, const ForEach& for_each, const Reexamine& reexamine = {});

[[noreturn]] void fail_for_lack_of_inputs(const std::vector<std::string>& paths);

}  // namespace gridrun
