#pragma once

// The one way to simulate: a batch of setups in, and an answer for each out.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridrun/export.hpp"
#include "gridrun/game.hpp"

namespace gridrun {

/// Whose statement to follow where the online judges differ. `kEither` plays as `kBaekjoon` does.
enum class Judge : std::uint8_t { kBaekjoon, kCodetree, kEither };

/// What is played.
struct Rules {
  Judge judge = Judge::kBaekjoon;
  std::string mistake{};  // one of mistake_names(), or empty for the right rules
};

/// The instruction sets that the engines are compiled for.
enum class Isa : std::uint8_t { kPortable, kSse4, kAvx2, kAvx512, kNeon };

/// Those that both this build and this processor have, slowest first.
GRIDRUN_EXPORT std::span<const Isa> available_isas();

/// How it is played. No answer depends on these.
struct EngineOptions {
  std::optional<Isa> isa{};  // by default the fastest that the processor has
  bool skip = true;          // leave out the turns whose outcome is proved beforehand
};

struct TurnCount {
  std::int64_t played = 0;
  std::int64_t skipped = 0;

  TurnCount& operator+=(TurnCount other) {
    played += other.played;
    skipped += other.skipped;
    return *this;
  }
};

/// Sets `answers[i]` to the answer to `setups[i]`, on the calling thread. Any number of threads may call it at once.
///
/// The setups must be valid, which is not checked again: see validate(). Throws std::invalid_argument if the spans
/// differ in size, if a setup's game has no such mistake, or if the processor lacks the instruction set.
GRIDRUN_EXPORT TurnCount solve(std::span<const rudolph::Setup> setups, const Rules& rules, EngineOptions options,
                               std::span<rudolph::Answer> answers);
GRIDRUN_EXPORT TurnCount solve(std::span<const shark::Setup> setups, const Rules& rules, EngineOptions options,
                               std::span<shark::Answer> answers);

/// The same for a mix of games, which are sorted into a batch for each.
GRIDRUN_EXPORT TurnCount solve(std::span<const AnySetup> setups, const Rules& rules, EngineOptions options,
                               std::span<AnyAnswer> answers);

/// The game's catalogue of mistakes. A later version may change it.
GRIDRUN_EXPORT std::vector<std::string_view> mistake_names(Game game);

}  // namespace gridrun
