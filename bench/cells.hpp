#pragma once

// Two ways of storing a square of cells, from which the grids that are sized to their boards are made.

#include <vector>

#include "core/sim/geometry.hpp"

namespace gridrun::bench {

/// Row after row, in one allocation.
template <class Value>
class FlatCells {
 public:
  FlatCells(int side, Value value) : side_(side), cells_(side_ * side_, value) {}

  Value& operator[](Point at) { return cells_[at.row * side_ + at.column]; }
  Value operator[](Point at) const { return cells_[at.row * side_ + at.column]; }

 private:
  Index side_;
  std::vector<Value> cells_;
};

/// Each row is an allocation of its own, reached through a pointer.
template <class Value>
class NestedCells {
 public:
  NestedCells(int side, Value value) : rows_(side, std::vector<Value>(side, value)) {}

  Value& operator[](Point at) { return rows_[at.row][at.column]; }
  Value operator[](Point at) const { return rows_[at.row][at.column]; }

 private:
  std::vector<std::vector<Value>> rows_;
};

}  // namespace gridrun::bench
