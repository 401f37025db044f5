#pragma once

#include <functional>
#include <span>

#include "bench/recording.hpp"
#include "core/dice.hpp"

namespace gridrun::bench {

/// `Script` is a game's part of the recording: see rudolph/script.hpp.
template <class Script>
using RecordingOf = Recording<typename Script::Setup, typename Script::Moment>;

/// Plays `setup` for as long as `worth_playing(turn, pieces)` holds, and returns the moves made.
template <class Script>
std::int64_t add_game(RecordingOf<Script>& recording, const typename Script::Setup& setup,
                      const std::function<bool(int, int)>& worth_playing) {
  typename Script::Reference reference(setup);
  std::int64_t moves = 0;
  do {
    moves += Script::pieces(reference);
    reference.play_turn();
  } while (!reference.finished() && worth_playing(reference.turn(), Script::pieces(reference)));
  recording.games.push_back({setup, reference.turn(), Script::picture(setup, reference)});
  recording.turns += reference.turn();
  return moves;
}

template <class Script>
void sample_calls(RecordingOf<Script>& recording) {
  constexpr std::int64_t kSampledTurns = 2048;
  std::int64_t seen = 0;
  for (const auto& game : recording.games) {
    for (typename Script::Reference reference(game.setup); reference.turn() < game.turns; ++seen) {
      if (recording.sampled_turns * recording.turns <= seen * kSampledTurns) {
        Script::play_and_record(game.setup, reference, recording);
        ++recording.sampled_turns;
      } else {
        reference.play_turn();
      }
    }
  }
}

/// Random games of one size. Each is cut short, before its pieces thin out or fall into a loop that could be learnt.
template <class Script>
RecordingOf<Script> record_size(Size size) {
  constexpr int kLongestGame = 100;
  constexpr std::int64_t kEnoughTurns = 30'000;
  constexpr std::int64_t kEnoughMoves = 300'000;
  const auto worth_playing = [&](int turn, int pieces) { return turn < kLongestGame && 2 * pieces >= size.pieces; };

  RecordingOf<Script> recording;
  Dice dice(size.board, size.pieces);
  for (std::int64_t moves = 0; moves < kEnoughMoves && recording.turns < kEnoughTurns;) {
    moves += add_game<Script>(recording, Script::random_setup(dice, size), worth_playing);
  }
  sample_calls<Script>(recording);
  return recording;
}

/// The user's own cases, each played to its end.
template <class Script>
RecordingOf<Script> record_cases(std::span<const typename Script::Setup> setups) {
  RecordingOf<Script> recording;
  for (const auto& setup : setups)
    add_game<Script>(recording, setup, [](int /*turn*/, int /*pieces*/) { return true; });
  sample_calls<Script>(recording);
  return recording;
}

}  // namespace gridrun::bench
