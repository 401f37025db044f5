#include "batch/run/context.hpp"

#include <fmt/format.h>

#include "batch/system/failure.hpp"
#include "core/games/games.hpp"
#include "core/sim/isa.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"
#include "core/text/table.hpp"

namespace gridrun {

std::string describe_stats(const Stats& stats, std::chrono::nanoseconds wall, std::chrono::nanoseconds shared,
                           int threads, Isa isa) {
  const auto spent = [&](std::size_t phase) { return std::max(static_cast<double>(stats.nanoseconds[phase]), 1.0); };
  double total = 0;
  for (std::size_t phase = 0; phase < kPhaseNames.size(); ++phase) total += spent(phase);

  Table table{.header = {"phase", "thread ms", "share", "rate"}};
  for (std::size_t phase = 0; phase < kPhaseNames.size(); ++phase) {
    std::string rate;
    if (const auto which = static_cast<Phase>(phase); which == Phase::kReading || which == Phase::kParsing) {
      rate = fmt::format("{:.0f} MB/s", 1e3 * static_cast<double>(stats.bytes) / spent(phase));
    } else if (which == Phase::kSimulating && stats.turns_played > 0) {
      rate = fmt::format("{:.1f} ns a turn played", spent(phase) / static_cast<double>(stats.turns_played));
    }
    table.rows.push_back({std::string(kPhaseNames[phase]), fmt::format("{:.2f}", spent(phase) / 1e6),
                          fmt::format("{:.0f}%", 100 * spent(phase) / total), rate});
  }
  const double serial = 100 * static_cast<double>((wall - shared).count()) / static_cast<double>(wall.count());
  return table.text() +
         fmt::format("turns: {} played, {} skipped\n", stats.turns_played.load(), stats.turns_skipped.load()) +
         fmt::format("serial: {:.1f}% of the wall time, in which only one thread had work\n", serial) +
         fmt::format("wall: {:.2f} ms on {} thread{}, with {} kernels", static_cast<double>(wall.count()) / 1e6,
                     threads, threads == 1 ? "" : "s", name_of(isa));
}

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
