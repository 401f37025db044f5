#pragma once

#include <string_view>

#include "core/text/message.hpp"
#include "gridrun/game.hpp"

namespace gridrun {

/// What is worth adding when a wrong claim and the right answer are shown side by side. May be empty.
Message describe_wrong_claim(const AnyAnswer& answer, std::string_view claim);

}  // namespace gridrun
