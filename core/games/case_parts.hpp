#pragma once

#include <string>

#include "gridrun/game.hpp"

namespace gridrun {

/// A case as bytes, without its duration. Copying a case with the least effort changes only that or the order.
struct CaseParts {
  std::string layout;  // the board, the pieces and their powers
  std::string order;   // in which the pieces are listed
};

CaseParts parts_of(const AnySetup& setup);

}  // namespace gridrun
