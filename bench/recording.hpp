#pragma once

// Real games, played by the reference, and the calls to the hot paths that were made in them.

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace gridrun::bench {

/// A state as plain numbers, which are the same for every layout.
using Snapshot = std::vector<int>;

/// Stands in a layout's snapshot for a number that it does not have.
inline constexpr int kNotKept = -1;

inline bool matches(const Snapshot& own, const Snapshot& expected) {
  return std::ranges::equal(own, expected, [](int mine, int right) { return mine == right || mine == kNotKept; });
}

/// A layout has not done what the reference did.
class Mismatch : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class Setup>
struct RecordedGame {
  Setup setup;
  int calls = 0;  // its turns
  Snapshot after;
};

/// `CallState` is a game's state just before a kernel is called, with the call's arguments.
template <class CallState>
struct RecordedCall {
  CallState before;
  int calls = 1;  // the pieces that it deals with
  Snapshot after;
};

template <class Setup, class CallState>
struct Recording {
  std::vector<RecordedGame<Setup>> games;
  std::int64_t turns = 0;

  // The calls of an even sample of the turns.
  std::vector<RecordedCall<CallState>> priority;
  std::vector<RecordedCall<CallState>> move;
  std::vector<RecordedCall<CallState>> collision;
  std::int64_t sampled_turns = 0;
};

/// One point of a sweep.
struct Size {
  int board = 0;
  int pieces = 0;
};

}  // namespace gridrun::bench
