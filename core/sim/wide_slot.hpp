#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "core/sim/geometry.hpp"

namespace gridrun {

/// A number below 2^16 that is rewritten in every turn: it is stored as 32 bits, and loaded as 16.
///
/// On AMD's Zen 3 a narrower store takes about twice as long. A wider load is no better, since the processor then
/// guesses which store it comes from, and in these games often guesses wrongly.
class WideSlot {
 public:
  WideSlot() = default;
  WideSlot(Index value) : word_(static_cast<Word>(value)) {}

  operator std::uint16_t() const {
    std::uint16_t half = 0;
    constexpr int kLowHalf = std::endian::native == std::endian::little ? 0 : 2;
    std::memcpy(&half, reinterpret_cast<const char*>(&word_) + kLowHalf, sizeof half);
    return half;
  }

  /// For a vector load from an array of slots.
  [[nodiscard]] const std::uint32_t* word() const { return reinterpret_cast<const std::uint32_t*>(&word_); }

 private:
  // A type of its own, so that the compiler knows that a store here changes nothing else.
  enum class Word : std::uint32_t {};

  Word word_;
};

}  // namespace gridrun
