#pragma once

#include <functional>
#include <span>

#include "bench/recording.hpp"
#include "core/sim/rng.hpp"

namespace gridrun::bench {

/// `CallRecorder` is a game's part of the recording: see rudolph/calls.hpp.
template <class CallRecorder>
using RecordingOf = Recording<typename CallRecorder::Setup, typename CallRecorder::CallState>;

/// Plays `setup` for as long as `worth_playing(turn, pieces)` holds, and returns the moves made.
template <class CallRecorder>
std::int64_t add_game(RecordingOf<CallRecorder>& recording, const typename CallRecorder::Setup& setup,
                      const std::function<bool(int, int)>& worth_playing) {
  typename CallRecorder::Reference reference(setup);
  std::int64_t moves = 0;
  do {
    moves += CallRecorder::pieces(reference);
    reference.play_turn();
  } while (!reference.finished() && worth_playing(reference.turn(), CallRecorder::pieces(reference)));
  recording.games.push_back({setup, reference.turn(), CallRecorder::snapshot(setup, reference)});
  recording.turns += reference.turn();
  return moves;
}

template <class CallRecorder>
void sample_calls(RecordingOf<CallRecorder>& recording, int fraction) {
  const std::int64_t sampled_turns = 2048 / fraction;
  std::int64_t seen = 0;
  for (const auto& game : recording.games) {
    for (typename CallRecorder::Reference reference(game.setup); reference.turn() < game.calls; ++seen) {
      if (recording.sampled_turns * recording.turns <= seen * sampled_turns) {
        CallRecorder::play_and_record(game.setup, reference, recording);
        ++recording.sampled_turns;
      } else {
        reference.play_turn();
      }
    }
  }
}

/// Random games of one size. Each is cut short, before its pieces thin out or fall into a loop that could be learnt.
/// A `fraction` above 1 makes the recording that many times smaller.
template <class CallRecorder>
RecordingOf<CallRecorder> record_size(Size size, int fraction) {
  constexpr int kLongestGame = 100;
  constexpr std::int64_t kEnoughTurns = 30'000;
  constexpr std::int64_t kEnoughMoves = 300'000;
  constexpr int kFewestGames = 256;  // to fill the lanes
  const auto worth_playing = [&](int turn, int pieces) { return turn < kLongestGame && 2 * pieces >= size.pieces; };

  RecordingOf<CallRecorder> recording;
  Rng rng(size.board, size.pieces);
  for (std::int64_t moves = 0; std::ssize(recording.games) < kFewestGames / fraction ||
                               (moves < kEnoughMoves / fraction && recording.turns < kEnoughTurns / fraction);) {
    moves += add_game<CallRecorder>(recording, CallRecorder::random_setup(rng, size), worth_playing);
  }
  sample_calls<CallRecorder>(recording, fraction);
  return recording;
}

/// The user's own cases, each played to its end.
template <class CallRecorder>
RecordingOf<CallRecorder> record_cases(std::span<const typename CallRecorder::Setup> setups, int fraction) {
  RecordingOf<CallRecorder> recording;
  for (std::size_t i = 0; i < setups.size(); i += fraction)
    add_game<CallRecorder>(recording, setups[i], [](int /*turn*/, int /*pieces*/) { return true; });
  sample_calls<CallRecorder>(recording, fraction);
  return recording;
}

}  // namespace gridrun::bench
