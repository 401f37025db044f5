#pragma once

// Real games, played by the reference, and the calls to the hot paths that were made in them.

#include <cstdint>
#include <vector>

namespace gridrun::bench {

/// A state as plain numbers, which are the same for every layout.
using Snapshot = std::vector<int>;

/// Stands in a layout's snapshot for a number that it does not have.
inline constexpr int kNotKept = -1;

template <class Setup>
struct RecordedGame {
  Setup setup;
  int calls = 0;  // its turns
  Snapshot after;
};

/// `CallState` is a game's state just before a kernel is called, with the call's arguments.
template <class Setup, class CallState>
struct RecordedCall {
  CallState before;
  int calls = 1;  // the pieces that it deals with
  Snapshot after;
  const Setup* setup = nullptr;  // in the recording's games
  int turn = 0;
};

template <class Setup, class CallState>
struct Recording {
  std::vector<RecordedGame<Setup>> games;
  std::int64_t turns = 0;

  // The calls of an even sample of the turns.
  std::vector<RecordedCall<Setup, CallState>> priority;
  std::vector<RecordedCall<Setup, CallState>> move;
  std::vector<RecordedCall<Setup, CallState>> collision;
  std::int64_t sampled_turns = 0;
};

/// Of a game.
struct Size {
  int board = 0;
  int pieces = 0;
};

}  // namespace gridrun::bench
