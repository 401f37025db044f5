#pragma once

#include <optional>
#include <string_view>

#include "batch/results/recorder.hpp"
#include "batch/run/for_each.hpp"
#include "batch/run/stats.hpp"
#include "batch/run/workers.hpp"
#include "batch/system/progress.hpp"
#include "gridrun/solve.hpp"

namespace gridrun {

std::string_view version();

/// What every command is given.
struct Context {
  const Workers& workers;
  RecordSink& sink;
  Progress& progress;
  Rules rules;
  EngineOptions engine;
  std::optional<Game> game;
  Shard shard;
  Stats* stats = nullptr;

  [[nodiscard]] StartRecord start(Verb verb) const;
  /// The workers' loop, for use within the timed() listing. Its tasks are charged, in place of the wait for them.
  [[nodiscard]] ForEach listing_loop() const;
};

/// The place in the game's catalogue of a mistake that the user named. Throws Failure if it has none of that name.
int require_mistake(Game game, std::string_view name);

}  // namespace gridrun
