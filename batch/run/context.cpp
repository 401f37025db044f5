#include "batch/run/context.hpp"

#include "batch/system/failure.hpp"
#include "core/games/games.hpp"
#include "core/text/lines.hpp"

namespace gridrun {

std::string_view version() { return GRIDRUN_VERSION; }

StartRecord Context::start(Verb verb) const {
  return {
      .verb = verb, .version = std::string(version()), .judge = rules.judge, .shard = shard, .mistake = rules.mistake};
}

ForEach Context::listing_loop() const {
  return [this](std::size_t count, const std::function<void(std::size_t)>& body) {
    const auto start = std::chrono::steady_clock::now();
    workers.for_each(count, [&](std::size_t index) { timed<Phase::kListing>(stats, [&] { body(index); }); });
    if (stats == nullptr) return;
    stats->nanoseconds[static_cast<int>(Phase::kListing)] -=
        std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
  };
}

int require_mistake(Game game, std::string_view name) {
  const std::optional<int> mistake = find_name<int>(mistake_names(game), name);
  if (!mistake) throw Failure("usage.no-such-mistake", quoted(name), name_of(game));
  return *mistake;
}

}  // namespace gridrun
