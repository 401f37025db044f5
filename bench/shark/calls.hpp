#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "bench/recording.hpp"
#include "core/games/shark/reference.hpp"
#include "core/sim/rng.hpp"

namespace gridrun::shark {

/// The board between two seconds. A later step starts from it once the layout's own earlier steps have run.
struct CallState {
  const Setup* setup = nullptr;  // in the recording's games
  int second = 0;
  std::vector<SharkPosition> sharks;
  std::vector<std::pair<Point, Scent>> scents;
};

/// Each shark's row, column and facing, which are 0 if it has left.
inline void add_to_snapshot(bench::Snapshot& snapshot, int shark, Point at, int facing) {
  std::ranges::copy(std::array{at.row, at.column, facing}, snapshot.begin() + 3 * shark);
}

inline bench::Snapshot empty_snapshot(int sharks) { return bench::Snapshot(3 * sharks); }

using Played = bench::RecordedGame<Setup>;
using Call = bench::RecordedCall<CallState>;
using Recording = bench::Recording<Setup, CallState>;

/// How this game is recorded. The members are as in rudolph/calls.hpp.
struct CallRecorder {
  using Setup = shark::Setup;
  using Reference = shark::Reference;
  using CallState = shark::CallState;

  static constexpr std::string_view kGame = "shark";
  static constexpr std::array<bench::Size, 6> kSizes{{{5, 8}, {10, 8}, {20, 2}, {20, 8}, {20, 32}, {20, 128}}};

  static Setup random_setup(Rng& rng, bench::Size size);
  static int pieces(const Reference& reference);
  static bench::Snapshot snapshot(const Setup& setup, const Reference& reference);
  static void play_and_record(const Setup& setup, Reference& reference, Recording& recording);
};

}  // namespace gridrun::shark
