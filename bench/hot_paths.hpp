#pragma once

// GAME/PATH/LAYOUT/SIZE: one layout's three benchmarks, on one recording.
//
// A layout is a type with these static members, of which rudolph/textbook.hpp is a whole example:
//   start(setup), before_priority(before), before_collision(before)    make a state, untimed
//   play(state, turns), priority(state, before), collide(state, before)    are timed
//   snapshot(state)    is compared with the reference's

#include <fmt/format.h>

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "bench/recorder.hpp"
#include "bench/timing.hpp"

namespace gridrun::bench {

class Mismatch : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws Mismatch unless the layout does what the reference did, in every game and every call.
template <class Layout, class Recording>
void verify(const Recording& recording, const std::string& name) {
  const auto require = [&](bool same, const char* what) {
    if (!same) throw Mismatch(fmt::format("{}: differs from the reference {}", name, what));
  };
  for (const auto& game : recording.games) {
    auto state = Layout::start(game.setup);
    Layout::play(state, game.turns);
    require(Layout::snapshot(state) == game.end, "at the end of a game");
  }
  for (const auto& call : recording.priority) {
    auto state = Layout::before_priority(call.before);
    const int result = Layout::priority(state, call.before);
    require(result == call.result && Layout::snapshot(state) == call.after, "after a priority step");
  }
  for (const auto& call : recording.collision) {
    auto state = Layout::before_collision(call.before);
    Layout::collide(state, call.before);
    require(Layout::snapshot(state) == call.after, "after a collision step");
  }
}

/// A recording that is made only if a benchmark that passes the filter needs it.
template <class CallRecorder>
class Workload {
 public:
  Workload(std::string size, std::function<RecordingOf<CallRecorder>()> record)
      : size_(std::move(size)), record_(std::move(record)) {}

  [[nodiscard]] const std::string& size() const { return size_; }

  const RecordingOf<CallRecorder>& recording() {
    if (!recording_) recording_ = record_();
    return *recording_;
  }

 private:
  std::string size_;
  std::function<RecordingOf<CallRecorder>()> record_;
  std::optional<RecordingOf<CallRecorder>> recording_;
};

template <class CallRecorder>
using Workloads = std::vector<std::shared_ptr<Workload<CallRecorder>>>;

/// The user's cases if there are any of either game, and otherwise the game's sweep.
template <class CallRecorder>
Workloads<CallRecorder> workloads_for(const std::optional<std::vector<typename CallRecorder::Setup>>& cases) {
  Workloads<CallRecorder> workloads;
  if (!cases) {
    for (const Size size : CallRecorder::kSizes) {
      const std::string name = fmt::format("n{}_p{}", size.board, size.pieces);
      workloads.push_back(
          std::make_shared<Workload<CallRecorder>>(name, [size] { return record_size<CallRecorder>(size); }));
    }
  } else if (!cases->empty()) {
    workloads.push_back(
        std::make_shared<Workload<CallRecorder>>("inputs", [cases] { return record_cases<CallRecorder>(*cases); }));
  }
  return workloads;
}

template <class Layout, class Recording>
void time_turns(benchmark::State& bench, const Recording& recording) {
  replay(
      bench, recording.games, {recording.turns, recording.turns},
      [](const auto& game) { return Layout::start(game.setup); },
      [](auto& state, const auto& game) { Layout::play(state, game.turns); });
}

template <class Calls>
Work work_of(const Calls& recorded, std::int64_t turns) {
  Work work{.turns = turns};
  for (const auto& call : recorded) work.calls += call.calls;
  return work;
}

template <class Layout, class Recording>
void time_priority(benchmark::State& bench, const Recording& recording) {
  replay(
      bench, recording.priority, work_of(recording.priority, recording.sampled_turns),
      [](const auto& call) { return Layout::before_priority(call.before); },
      [](auto& state, const auto& call) { benchmark::DoNotOptimize(Layout::priority(state, call.before)); });
}

template <class Layout, class Recording>
void time_collisions(benchmark::State& bench, const Recording& recording) {
  replay(
      bench, recording.collision, work_of(recording.collision, recording.sampled_turns),
      [](const auto& call) { return Layout::before_collision(call.before); },
      [](auto& state, const auto& call) { Layout::collide(state, call.before); });
}

template <class Layout, class CallRecorder>
void register_layout(const char* layout, const Workloads<CallRecorder>& workloads) {
  using Recording = RecordingOf<CallRecorder>;
  const std::array<std::pair<const char*, void (*)(benchmark::State&, const Recording&)>, 3> paths{
      {{"priority", time_priority<Layout, Recording>},
       {"collision", time_collisions<Layout, Recording>},
       {"turn", time_turns<Layout, Recording>}}};
  for (const auto& workload : workloads) {
    const auto verified = std::make_shared<bool>(false);
    for (const auto& path : paths) {
      const std::string name = fmt::format("{}/{}/{}/{}", CallRecorder::kGame, path.first, layout, workload->size());
      benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& bench) {
        if (!std::exchange(*verified, true)) verify<Layout>(workload->recording(), name);
        path.second(bench, workload->recording());
      })->Unit(benchmark::kMicrosecond);
    }
  }
}

}  // namespace gridrun::bench
