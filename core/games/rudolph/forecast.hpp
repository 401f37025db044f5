#pragma once

#include <optional>

#include "core/games/rudolph/rules.hpp"
#include "gridrun/solve.hpp"

namespace gridrun::rudolph {

/// Tells before a wrong game is over whether its answer will differ from the right one.
class Forecast {
 public:
  /// Some of the mistakes that cannot change this case's answer, found without playing.
  static MistakeSet harmless_in(const Setup& setup, Judge judge);

  Forecast(const Rulebook& rules, const Answer& right);

  /// To be called between every two turns of a game that is not over, from just before the first that goes wrong.
  std::optional<bool> differs(const Position& game);

 private:
  const Rulebook& rules_;
  const Answer& right_;
  bool only_scores_wrongly_;
  std::uint32_t open_;  // the Santas whose scores may yet change
  // After the last turn, if every Santa was out.
  std::optional<Point> rudolph_alone_at_;
  int all_lacking_ = 0;
};

}  // namespace gridrun::rudolph
