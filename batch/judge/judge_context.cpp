#include "batch/judge/judge_context.hpp"

#include "batch/system/processors.hpp"

namespace gridrun {

std::unique_ptr<JudgeContext> open_judge(const JudgeOptions& options, std::vector<std::string> hidden, int threads) {
  allow_many_descriptors();
  auto judge = std::make_unique<JudgeContext>();
  judge->sandbox = {.enabled = !options.no_sandbox, .hidden = std::move(hidden)};
  judge->limits = options.limits;
  judge->threads_per_processor = (threads - 1) / usable_processors() + 1;
  require_working_sandbox(judge->sandbox);
  return judge;
}

}  // namespace gridrun
