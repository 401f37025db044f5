#pragma once

// Adult Shark. In each second every shark moves to a cell with no scent, or else back onto its own, and of several
// that meet the lowest id stays. The answer is the second after which only shark 1 remains.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/rows.hpp"
#include "core/play_options.hpp"
#include "core/sim/frame.hpp"
#include "core/sim/shark/setup.hpp"
#include "core/testgen/rng.hpp"
#include "core/testgen/shark/situations.hpp"
#include "core/testgen/situations.hpp"

namespace gridrun::shark {

struct Game {
  using Setup = shark::Setup;

  static constexpr std::string_view kName = "shark";
  static constexpr auto kTitles =
      std::to_array<std::string_view>({"19237", "어른상어", "adultshark", "oddmonopoly", "승자독식"});
  static constexpr std::string_view kHeader = "N M k";
  static constexpr int kHeaderSize = 3;
  static constexpr int kLastRowSize = 4;

  // parse.cpp
  template <RowSource Rows>
  static bool parse(Rows& rows, Setup& setup);
  static std::string describe_surplus(const Setup& setup);
  static void write(const Setup& setup, std::string& text);

  // engine.cpp
  static int answer_size(const Setup& /*setup*/) { return 1; }
  static TurnCount solve(const Setup& setup, const PlayOptions& options, std::string& answer);

  // generate.cpp
  static Setup random(Rng& rng, int scale);
  static Extent extent(const Setup& setup) { return {setup.size, setup.shark_count, setup.scent_life}; }

  // situations.cpp
  static constexpr std::span<const std::string_view> kSituations = kSituationNames;
  static Situations situations(const Setup& setup);

  // suite.cpp
  static std::vector<Goal> suite();
  static Setup propose(Rng& rng, int situation, int scale);

  // shrink.cpp
  static std::vector<Setup> simplifications(const Setup& setup);
  static Setup random_small(Rng& rng);
  static std::vector<Setup> prefixes(const Setup& /*setup*/) { return {}; }

  // replay.cpp
  static void replay(const Setup& setup, const FrameSink& show);
};

}  // namespace gridrun::shark
