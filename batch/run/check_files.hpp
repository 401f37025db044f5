#pragma once

#include "batch/run/answer_files.hpp"
#include "core/cases/checked_file.hpp"

namespace gridrun {

/// One task's work: a result for each input, by the context's judge.
std::vector<CheckedFile> check_files(std::span<const CaseFile> inputs, CheckPolicy policy, const Context& context,
                                     bool keep_setups = false);

}  // namespace gridrun
