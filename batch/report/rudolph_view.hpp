#pragma once

#include <string>
#include <string_view>

#include "batch/report/view.hpp"
#include "core/rudolph/game.hpp"

namespace gridrun {

template <>
struct View<rudolph::Game> {
  static std::string describe_difference(std::string_view expected, std::string_view got);
};

}  // namespace gridrun
