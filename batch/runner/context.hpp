#pragma once

#include <optional>
#include <string_view>

#include "batch/records/recorder.hpp"
#include "batch/records/stats.hpp"
#include "batch/runner/workers.hpp"
#include "batch/system/progress.hpp"
#include "core/games.hpp"

namespace gridrun {

std::string_view version();

/// What every job is given.
struct Context {
  const Workers& workers;
  RecordSink& sink;
  Progress& progress;
  PlayOptions play;
  std::optional<AnyGame> game;
  Shard shard;
  Stats* stats = nullptr;

  [[nodiscard]] StartRecord start(std::string_view verb) const;
};

}  // namespace gridrun
