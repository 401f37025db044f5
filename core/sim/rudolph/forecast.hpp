#pragma once

#include <optional>

#include "core/sim/rudolph/rules.hpp"

namespace gridrun::rudolph {

/// Tells before a wrong game is over that its answer will differ from the right one.
class Forecast {
 public:
  Forecast(const Rulebook& rules, const Answer& right) : rules_(rules), right_(right) {}

  /// Under any mistake a score only grows, and a Santa who is out is never hit or pushed. So a score is wrong for good
  /// once it is too high, or once its Santa is out and scores no more.
  [[nodiscard]] std::optional<bool> differs(const Position& game) const {
    if (rules_.answer != right::answer) return std::nullopt;
    const bool out_is_final = rules_.points_for_turn == right::points_for_turn;
    for (int santa = 0; santa < game.setup.santa_count; ++santa) {
      const int lacking = right_.scores[santa] - game.santas[santa].score;
      if (lacking < 0 || (lacking > 0 && out_is_final && game.santas[santa].out())) return true;
    }
    return std::nullopt;
  }

 private:
  const Rulebook& rules_;
  const Answer& right_;
};

}  // namespace gridrun::rudolph
