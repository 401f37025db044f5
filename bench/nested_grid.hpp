#pragma once

#include <vector>

namespace gridrun::bench {

/// FlatGrid's rival: each row is an allocation of its own, reached through a pointer.
template <class Value, int Rows, int Stride>
class NestedGrid {
 public:
  Value& operator[](std::size_t cell) { return rows_[cell / Stride][cell % Stride]; }
  const Value& operator[](std::size_t cell) const { return rows_[cell / Stride][cell % Stride]; }

 private:
  std::vector<std::vector<Value>> rows_{Rows, std::vector<Value>(Stride)};
};

}  // namespace gridrun::bench
