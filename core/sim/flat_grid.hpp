#pragma once

#include <array>
#include <cstddef>

namespace gridrun {

/// A cell or a piece in hot code. It is as wide as an address, which spares a widening at every use.
using Index = std::ptrdiff_t;

/// A board in one block of memory, which starts as zeros. A step in any direction is one addition.
template <class Value, int Rows, int Stride>
class FlatGrid {
 public:
  Value& operator[](Index cell) { return cells_[cell]; }
  const Value& operator[](Index cell) const { return cells_[cell]; }

 private:
  alignas(64) std::array<Value, std::size_t{Rows} * Stride> cells_{};
};

}  // namespace gridrun
