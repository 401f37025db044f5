#pragma once

#include <string_view>

#include "core/text/message.hpp"
#include "gridrun/game.hpp"

namespace gridrun {

/// What is worth adding when a wrong claim and the right answer are shown side by side. May be empty.
Message describe_wrong_claim(const AnyAnswer& answer, std::string_view claim);

/// The turn at which the claim has the game end; or, if it does not say, one that is past the end of every game.
int turn_to_look_at(const AnyAnswer& answer, std::string_view claim);

}  // namespace gridrun
