#pragma once

#include <array>
#include <cstdint>
#include <string>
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
using Call = bench::RecordedCall<Setup, CallState>;
using Recording = bench::Recording<Setup, CallState>;

/// What the benchmarks know of this game.
struct Benched {
  using Setup = rudolph::Setup;
  using Answer = rudolph::Answer;
  using Reference = rudolph::Reference;
  using CallState = rudolph::CallState;

  static constexpr std::string_view kName = "rudolph";
  static constexpr std::string_view kPieces = "Santas";
  static constexpr std::array<bench::Size, 7> kSizes{{{6, 8}, {12, 8}, {25, 8}, {50, 2}, {50, 8}, {50, 16}, {50, 30}}};
  static constexpr bench::Size kSweptSize{50, 30};  // one of those

  static Setup random_setup(Rng& rng, bench::Size size);
  /// Whether the product plays any turn of it.
  static bool has_turns(const Setup& /*setup*/) { return true; }
  static int pieces(const Reference& reference);
  static bench::Snapshot snapshot(const Setup& setup, const Reference& reference);
  /// What a place of a snapshot holds, in words.
  static std::string field_at(int place);

  /// Plays one turn, and adds its calls to the recording.
  static void play_and_record(const Setup& setup, Reference& reference, Recording& recording);
};

}  // namespace gridrun::rudolph
