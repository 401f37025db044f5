#include "batch/report/stats_report.hpp"

#include <fmt/format.h>

#include <algorithm>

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

}  // namespace gridrun
