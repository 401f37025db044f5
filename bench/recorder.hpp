#pragma once

#include <functional>
#include <span>

#include "bench/recording.hpp"
#include "core/sim/rng.hpp"

namespace gridrun::bench {

/// `Game` is what the benchmarks know of a game: see rudolph/benched.hpp.
template <class Game>
using RecordingOf = Recording<typename Game::Setup, typename Game::CallState>;

/// Plays `setup` for as long as `worth_playing(turn, pieces)` holds, and returns the moves made.
template <class Game>
std::int64_t add_game(RecordingOf<Game>& recording, const typename Game::Setup& setup,
                      const std::function<bool(int, int)>& worth_playing) {
  typename Game::Reference reference(setup);
  std::int64_t moves = 0;
  do {
    moves += Game::pieces(reference);
    reference.play_turn();
  } while (!reference.finished() && worth_playing(reference.turn(), Game::pieces(reference)));
  recording.games.push_back({setup, reference.turn(), Game::snapshot(setup, reference)});
  recording.turns += reference.turn();
  return moves;
}

template <class Game>
void sample_calls(RecordingOf<Game>& recording, int fraction) {
  const std::int64_t sampled_turns = 2048 / fraction;
  std::int64_t seen = 0;
  for (const auto& game : recording.games) {
    for (typename Game::Reference reference(game.setup); reference.turn() < game.calls; ++seen) {
      if (recording.sampled_turns * recording.turns <= seen * sampled_turns) {
        Game::play_and_record(game.setup, reference, recording);
        for (auto* calls : {&recording.priority, &recording.move, &recording.collision}) {
          for (auto call = calls->rbegin(); call != calls->rend() && call->setup == nullptr; ++call) {
            call->setup = &game.setup;
            call->turn = reference.turn();
          }
        }
        ++recording.sampled_turns;
      } else {
        reference.play_turn();
      }
    }
  }
}

/// Random games of one size. Each is cut short, before its pieces thin out or fall into a loop that could be learnt.
/// A `fraction` above 1 makes the recording that many times smaller.
template <class Game>
RecordingOf<Game> record_size(Size size, int fraction) {
  constexpr int kLongestGame = 100;
  constexpr std::int64_t kEnoughTurns = 30'000;
  constexpr std::int64_t kEnoughMoves = 300'000;
  constexpr int kFewestGames = 256;  // to fill the lanes
  const auto worth_playing = [&](int turn, int pieces) { return turn < kLongestGame && 2 * pieces >= size.pieces; };

  RecordingOf<Game> recording;
  Rng rng(size.board, size.pieces);
  for (std::int64_t moves = 0; std::ssize(recording.games) < kFewestGames / fraction ||
                               (moves < kEnoughMoves / fraction && recording.turns < kEnoughTurns / fraction);) {
    moves += add_game<Game>(recording, Game::random_setup(rng, size), worth_playing);
  }
  sample_calls<Game>(recording, fraction);
  return recording;
}

/// The user's own cases, each played to its end.
template <class Game>
RecordingOf<Game> record_cases(std::span<const typename Game::Setup> setups, int fraction) {
  RecordingOf<Game> recording;
  for (std::size_t i = 0; i < setups.size(); i += fraction)
    add_game<Game>(recording, setups[i], [](int /*turn*/, int /*pieces*/) { return true; });
  sample_calls<Game>(recording, fraction);
  return recording;
}

}  // namespace gridrun::bench
