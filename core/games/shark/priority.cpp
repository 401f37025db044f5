#include "core/games/shark/priority.hpp"

namespace gridrun::shark {
namespace {

constexpr std::array<Choice, 256> choices_for(const Order& order) {
  constexpr View kOwn = 1;
  constexpr View kFree = 2;
  // From the least wanted to the most, so that each view is left with the best choice that it has.
  std::array<Choice, 256> choices{};
  for (const View wanted : {kOwn, kFree}) {
    for (int place = 3; place >= 0; --place) {
      const std::uint8_t direction = order[place];
      const Choice choice{static_cast<std::int8_t>(kCellSteps[direction]), direction};
      const View bit = wanted << 2 * (std::ranges::find(kDirectionsInMemory, direction) - kDirectionsInMemory.begin());
      for (View view = bit; view < 256; view = (view + 1) | bit) choices[view] = choice;
    }
  }
  return choices;
}

}  // namespace

constinit const std::array<std::array<Choice, 256>, kOrders.size()> kChoices = [] {
  std::array<std::array<Choice, 256>, kOrders.size()> table{};
  std::ranges::transform(kOrders, table.begin(), choices_for);
  return table;
}();

}  // namespace gridrun::shark
