#pragma once

#include <string>
#include <string_view>

#include "batch/report/view.hpp"
#include "core/shark/game.hpp"

namespace gridrun {

template <>
struct View<shark::Game> {
  static std::string describe_difference(std::string_view expected, std::string_view got);
};

}  // namespace gridrun
