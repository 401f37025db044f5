#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "bench/recording.hpp"
#include "core/games/shark/directions.hpp"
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

/// Each shark's row, column and facing, as an input numbers them, which are 0 if it has left.
inline void add_to_snapshot(bench::Snapshot& snapshot, int shark, Point at, int facing) {
  std::ranges::copy(std::array{at.row, at.column, facing + 1}, snapshot.begin() + 3 * shark);
}

inline bench::Snapshot empty_snapshot(int sharks) { return bench::Snapshot(3 * sharks); }

using Played = bench::RecordedGame<Setup>;
using Call = bench::RecordedCall<Setup, CallState>;
using Recording = bench::Recording<Setup, CallState>;

/// What the benchmarks know of this game. The members are as in rudolph/benched.hpp.
struct Benched {
  using Setup = shark::Setup;
  using Answer = shark::Answer;
  using Reference = shark::Reference;
  using CallState = shark::CallState;

  static constexpr std::string_view kName = "shark";
  static constexpr std::string_view kPieces = "sharks";
  static constexpr std::array<bench::Size, 6> kSizes{{{5, 8}, {10, 8}, {20, 2}, {20, 8}, {20, 32}, {20, 128}}};
  static constexpr bench::Size kSweptSize{20, 32};

  static Setup random_setup(Rng& rng, bench::Size size);
  static bool has_turns(const Setup& setup) { return !on_both_colours(setup); }
  static int pieces(const Reference& reference);
  static bench::Snapshot snapshot(const Setup& setup, const Reference& reference);
  static std::string field_at(int place);
  static void play_and_record(const Setup& setup, Reference& reference, Recording& recording);
};

}  // namespace gridrun::shark
