#pragma once

#include <array>

namespace gridrun {

/// A board in one block of memory. A cell is an index, so a step in any direction is one addition.
template <class Value, int Rows, int Stride>
class FlatGrid {
 public:
  Value& operator[](int cell) { return cells_[cell]; }
  const Value& operator[](int cell) const { return cells_[cell]; }

 private:
  alignas(64) std::array<Value, static_cast<std::size_t>(Rows) * Stride> cells_{};
};

}  // namespace gridrun
