#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "bench/recording.hpp"
#include "core/games/rudolph/reference.hpp"
#include "core/sim/rng.hpp"

namespace gridrun::rudolph {

struct CallState {
  Setup board;  // with everyone where he is now; a Santa who is out is at row 0
  /// For the move step: the Santas who walk in this turn.
  std::uint32_t walkers = 0;
  // For the collision step.
  int victim = 0;
  Point direction;
  int power = 0;
};

/// Rudolph's row and column; then each Santa's row, column and score, with row and column 0 if he is out.
/// A call's state has no turn, and so its scores are shown as 0.
inline void add_to_snapshot(bench::Snapshot& snapshot, Point at, int score) {
  snapshot.insert(snapshot.end(), {at.row, at.column, score});
}

using Played = bench::RecordedGame<Setup>;
using Call = bench::RecordedCall<CallState>;
using Recording = bench::Recording<Setup, CallState>;

/// How this game is recorded.
struct CallRecorder {
  using Setup = rudolph::Setup;
  using Reference = rudolph::Reference;
  using CallState = rudolph::CallState;

  static constexpr std::string_view kGame = "rudolph";
  static constexpr std::array<bench::Size, 7> kSizes{{{6, 8}, {12, 8}, {25, 8}, {50, 2}, {50, 8}, {50, 16}, {50, 30}}};

  static Setup random_setup(Rng& rng, bench::Size size);
  static int pieces(const Reference& reference);
  static bench::Snapshot snapshot(const Setup& setup, const Reference& reference);

  /// Plays one turn, and adds its calls to the recording.
  static void play_and_record(const Setup& setup, Reference& reference, Recording& recording);
};

}  // namespace gridrun::rudolph
