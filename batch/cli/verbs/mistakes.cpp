#include "batch/cli/verbs/mistakes.hpp"

namespace gridrun {

ExitStatus run_command(const MistakesOptions& /*options*/, const Context& context) {
  StartRecord start = context.start(Verb::kMistakes);
  start.game = context.game;
  Recorder recorder(context.sink, start);
  for (const MistakeRecord& mistake : catalogue_records(context.game.value())) recorder.write(mistake);
  return recorder.finish();
}

}  // namespace gridrun
