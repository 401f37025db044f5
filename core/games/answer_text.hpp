#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridrun/parse.hpp"
#include "gridrun/solve.hpp"

namespace gridrun {

/// Appends what to_string() gives.
void append_answer(std::string& text, const AnyAnswer& answer);

/// The answer in saved results. Empty unless `text` is what to_string() gives for an answer of this game.
std::optional<AnyAnswer> read_answer(Game game, std::string_view text);

/// Removes the answer's numbers from the start of `text`, if they are there as the judge writes them.
bool take_answer(std::string_view& text, const AnyAnswer& answer);

/// Whether a claim in its plain form is this answer.
inline bool claims(std::string_view claim, const AnyAnswer& answer) {
  return take_answer(claim, answer) && claim.empty();
}

/// The same, and under Judge::kEither also if it is the other judge's answer.
bool is_accepted(std::string_view claim, const AnyAnswer& answer, Judge judge);

}  // namespace gridrun
