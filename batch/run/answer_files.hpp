#pragma once

// The body of the parallel loop: files' bytes, to setups, to one batch for solve(), to answers.

#include <span>
#include <vector>

#include "batch/run/context.hpp"
#include "batch/run/files/read_file.hpp"
#include "batch/run/in_order.hpp"
#include "core/cases/checked_file.hpp"
#include "core/cases/file_parser.hpp"

namespace gridrun {

/// The cases of one task are solved together, and lanes stay fuller with more of them.
inline constexpr Batching kInputsPerTask{.largest = 512, .backlog_per_thread = 4};

/// A result for each input; a bad file gives one like any other. The cases of small files are solved together, and
/// those of a large file are shared out among the workers.
std::vector<AnsweredFile> answer_files(std::span<const File* const> inputs, FileBatch& files, const Context& context,
                                       Extras extras);

/// A file this large holds several cases, which are worth sharing out.
inline constexpr std::size_t kLargeFileBytes = std::size_t{32} << 10;

/// Shares out the cases of one file. `finish` is called on any thread with each part of it, once that has its answers.
/// What it returns is called in the order of the parts, one at a time.
void answer_in_parts(FileParser& parser, const Context& context, Extras extras,
                     const std::function<std::function<void()>(AnsweredFile)>& finish);

/// One task's work: a result for each input, by the context's judge.
std::vector<CheckedFile> check_files(std::span<const CaseFile> inputs, CheckPolicy policy, const Context& context,
                                     bool keep_setups = false);

}  // namespace gridrun
