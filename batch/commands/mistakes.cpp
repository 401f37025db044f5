#include "batch/commands/mistakes.hpp"

#include "core/sim/simulation.hpp"

namespace gridrun {

ExitStatus run_command(const MistakesOptions& /*options*/, const Context& context) {
  StartRecord start = context.start(Verb::kMistakes);
  start.game = context.game;
  Recorder recorder(context.sink, start);
  for (const std::string_view name : mistake_names(context.game.value())) {
    recorder.write(MistakeRecord{std::string(name), *context.game, describe_mistake(*context.game, name)});
  }
  return recorder.finish();
}

}  // namespace gridrun
