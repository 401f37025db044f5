#pragma once

// Rudolph's Rebellion. In each turn Rudolph charges at the nearest Santa, and the Santas walk towards him. Whoever
// meets him is thrown, scores, and pushes on those he lands on. The answer is the Santas' scores.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/rows.hpp"
#include "core/play_options.hpp"
#include "core/sim/frame.hpp"
#include "core/sim/rudolph/setup.hpp"
#include "core/testgen/rng.hpp"
#include "core/testgen/rudolph/situations.hpp"
#include "core/testgen/situations.hpp"

namespace gridrun::rudolph {

struct Game {
  using Setup = rudolph::Setup;

  static constexpr std::string_view kName = "rudolph";
  static constexpr auto kTitles = std::to_array<std::string_view>({"rudolph", "루돌프"});
  static constexpr std::string_view kHeader = "N M P C D";
  static constexpr int kHeaderSize = 5;
  static constexpr int kLastRowSize = 3;

  // parse.cpp
  template <RowSource Rows>
  static bool parse(Rows& rows, Setup& setup);
  static std::string describe_surplus(const Setup& setup);
  static void write(const Setup& setup, std::string& text);

  // engine.cpp
  static int answer_size(const Setup& setup) { return setup.santa_count; }
  static TurnCount solve(const Setup& setup, const PlayOptions& options, std::string& answer);

  // generate.cpp
  static Setup random(Rng& rng, int scale);
  static Extent extent(const Setup& setup) { return {setup.size, setup.santa_count, setup.turns}; }

  // situations.cpp
  static constexpr std::span<const std::string_view> kSituations = kSituationNames;
  static Situations situations(const Setup& setup);

  // suite.cpp
  static std::vector<Goal> suite();
  static Setup propose(Rng& rng, int situation, int scale);

  // shrink.cpp
  static std::vector<Setup> simplifications(const Setup& setup);
  static Setup random_small(Rng& rng);
  static std::vector<Setup> prefixes(const Setup& setup);

  // replay.cpp
  static void replay(const Setup& setup, const FrameSink& show);
};

}  // namespace gridrun::rudolph
