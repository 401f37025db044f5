// The plain reader, with vectors to classify its bytes. Compiled once for each instruction set.

#include "core/games/plain_reader.hpp"
#include "core/sim/vector_target.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun {
inline namespace HWY_NAMESPACE {

struct VectorClassifier {
  static ByteClasses classify(const char* text) {
    const hn::CappedTag<std::int8_t, 32> bytes;
    const auto all = [&](int value) HWY_ATTR { return hn::Set(bytes, static_cast<std::int8_t>(value)); };
    ByteClasses classes;
    for (std::size_t at = 0; at < 64; at += hn::Lanes(bytes)) {
      const auto add = [&](std::uint64_t& bits, auto mask) HWY_ATTR {
        std::uint64_t own = 0;
        hn::StoreMaskBits(bytes, mask, reinterpret_cast<std::uint8_t*>(&own));
        bits |= own << at;
      };
      const auto some = hn::LoadU(bytes, reinterpret_cast<const std::int8_t*>(text) + at);
      // The addition makes the digits the ten least values.
      add(classes.digits, some + all(0x80 - '0') < all(-0x80 + 10));
      add(classes.zeros, some == all('0'));
      add(classes.blanks, hn::Or(some == all(' '), some == all('\t')));
    }
    return classes;
  }
};

}  // namespace HWY_NAMESPACE
}  // namespace gridrun
HWY_AFTER_NAMESPACE();

template <>
gridrun::PlainReader gridrun::vector_kernels<gridrun::PlainReader, gridrun::kIsa>() {
  return {compiled<read_plain_case<VectorClassifier>>};
}
