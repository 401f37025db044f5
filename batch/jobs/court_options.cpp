#include "batch/jobs/court_options.hpp"

#include "batch/judge/program.hpp"
#include "batch/system/processors.hpp"

namespace gridrun {

std::unique_ptr<Court> open_court(const CourtOptions& options, std::vector<std::string> hidden,
                                  const Context& context) {
  allow_many_descriptors();
  auto court = std::make_unique<Court>();
  court->sandbox = {.enabled = !options.no_sandbox, .hidden = std::move(hidden)};
  court->limits = options.limits;
  court->crowding = (context.workers.threads() - 1) / usable_processors() + 1;
  require_working_sandbox(court->sandbox);
  return court;
}

}  // namespace gridrun
