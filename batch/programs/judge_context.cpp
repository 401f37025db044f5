#include "batch/programs/judge_context.hpp"

#include <filesystem>

#include "batch/system/failure.hpp"
#include "batch/system/processors.hpp"

namespace gridrun {

std::unique_ptr<JudgeContext> open_judge(const JudgeOptions& options, std::vector<std::string> hidden,
                                         const Context& context) {
  allow_many_descriptors();
  auto judge = std::make_unique<JudgeContext>();
  judge->sandbox = {.enabled = !options.no_sandbox, .hidden = std::move(hidden)};
  judge->limits = options.limits;
  judge->threads_per_processor = (context.workers.threads() - 1) / usable_processors() + 1;
  judge->rules = context.rules.judge;
  judge->cache = options.cache;
  if (std::error_code error; !options.cache.empty()) {
    std::filesystem::create_directories(options.cache, error);
    // A full disk only costs time, but a path that can never be a folder is a slip.
    if (error && error.value() != ENOSPC && error.value() != EDQUOT)
      throw Failure(at_path(options.cache, message("file.unwritable", describe_errno(error.value()))));
    judge->sandbox.hidden.push_back(options.cache);
  }
  require_working_sandbox(judge->sandbox);
  return judge;
}

}  // namespace gridrun
