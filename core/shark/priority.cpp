#include "core/shark/priority.hpp"

namespace gridrun::shark {
namespace {

constexpr Choice choose(const Order& order, View view) {
  std::array<View, 4> seen{};
  for (int i = 0; i < 4; ++i) seen[kDirectionsInMemory[i]] = view >> (2 * i);
  constexpr View kFree = 2;
  constexpr View kOwn = 1;
  for (const View wanted : {kFree, kOwn}) {
    for (const std::uint8_t direction : order) {
      if ((seen[direction] & wanted) != 0) return {static_cast<std::int8_t>(kCellSteps[direction]), direction};
    }
  }
  return {};  // no valid game has this view
}

constexpr std::array<Choice, 256> choices_for(const Order& order) {
  std::array<Choice, 256> choices{};
  for (View view = 0; view < choices.size(); ++view) choices[view] = choose(order, view);
  return choices;
}

}  // namespace

constinit const std::array<std::array<Choice, 256>, kOrders.size()> kChoices = [] {
  std::array<std::array<Choice, 256>, kOrders.size()> table{};
  std::ranges::transform(kOrders, table.begin(), choices_for);
  return table;
}();

}  // namespace gridrun::shark
