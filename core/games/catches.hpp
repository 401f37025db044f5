#pragma once

// An input catches a mistake if that mistake changes its answer.

#include <string>
#include <vector>

#include "core/sim/rulebook.hpp"
#include "gridrun/solve.hpp"

namespace gridrun {

/// The whole of the game's catalogue.
MistakeSet all_mistakes(Game game);

/// Those of `wanted` that the case catches. It equals calling solve() for each, at a small part of the cost.
MistakeSet mistakes_caught_by(const AnySetup& setup, Judge judge, MistakeSet wanted = MistakeSet().set());

std::vector<std::string> names_of(Game game, MistakeSet mistakes);

}  // namespace gridrun
