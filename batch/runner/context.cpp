#include "batch/runner/context.hpp"

namespace gridrun {

std::string_view version() { return GRIDRUN_VERSION; }

StartRecord Context::start(std::string_view verb) const {
  return {.verb = std::string(verb),
          .version = std::string(version()),
          .judge = std::string(name_of(play.judge)),
          .shard = shard};
}

}  // namespace gridrun
