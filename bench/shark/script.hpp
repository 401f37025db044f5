#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "bench/recording.hpp"
#include "core/dice.hpp"
#include "core/shark/reference.hpp"

namespace gridrun::shark {

/// The board between two seconds. The collision step starts from it once the layout's own priority step has run.
struct Moment {
  const Setup* setup = nullptr;  // in the recording's games
  int second = 0;
  std::vector<Reference::Swimmer> sharks;
  std::vector<std::pair<Point, Scent>> scents;
};

/// Each shark's row, column and facing, which are 0 if it has left.
inline void add_to_picture(bench::Picture& picture, int shark, Point at, int facing) {
  std::ranges::copy(std::array{at.row, at.column, facing}, picture.begin() + 3 * shark);
}

inline bench::Picture empty_picture(int sharks) { return bench::Picture(3 * sharks); }

/// How this game is recorded. The members are as in rudolph/script.hpp.
struct Script {
  using Setup = shark::Setup;
  using Reference = shark::Reference;
  using Moment = shark::Moment;

  static constexpr std::string_view kGame = "shark";
  static constexpr std::array<bench::Size, 6> kSizes{{{5, 8}, {10, 8}, {20, 2}, {20, 8}, {20, 32}, {20, 128}}};

  static Setup random_setup(Dice& dice, bench::Size size);
  static int pieces(const Reference& reference);
  static bench::Picture picture(const Setup& setup, const Reference& reference);
  static void play_and_record(const Setup& setup, Reference& reference, bench::Recording<Setup, Moment>& recording);
};

}  // namespace gridrun::shark
