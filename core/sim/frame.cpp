#include "core/sim/frame.hpp"

namespace gridrun {

std::vector<int> trace_of(const Piece& piece) {
  const Point at = piece.at.value_or(Point{});
  if (piece.id == 0) return {at.row, at.column};
  return {at.row, at.column, piece.score.value_or(piece.facing.value_or(0))};
}

std::vector<int> trace_of(const Frame& frame) {
  std::vector<int> numbers{frame.turn};
  for (const Piece& piece : frame.pieces) {
    for (const int number : trace_of(piece)) numbers.push_back(number);
  }
  return numbers;
}

}  // namespace gridrun
