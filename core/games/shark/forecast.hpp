#pragma once

#include <optional>

#include "core/games/shark/rules.hpp"

namespace gridrun::shark {

/// Tells before a wrong game is over whether its answer will differ from the right one.
class Forecast {
 public:
  /// Some of the mistakes that cannot change this case's answer, found without playing.
  static MistakeSet harmless_in(const Setup& setup, Judge judge);

  Forecast(const Rulebook& rules, const Answer& right);

  /// To be called between every two seconds of a game that is not over.
  std::optional<bool> differs(const Position& game);

 private:
  const Rulebook& rules_;
  const Answer& right_;
  bool only_misreads_;
  std::optional<Position> checkpoint_;
};

}  // namespace gridrun::shark
