#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace gridrun {

using NameAt = std::function<std::string_view(std::size_t)>;

/// The positions of so many names in natural order: `2` before `10`, and a folder's content together. It is stable.
std::vector<std::uint32_t> natural_order(std::size_t count, const NameAt& name_at);

template <class Item, class NameOf>
void sort_naturally(std::vector<Item>& items, NameOf name_of_item) {
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const std::uint32_t position :
       natural_order(items.size(), [&](std::size_t i) -> std::string_view { return name_of_item(items[i]); }))
    sorted.push_back(std::move(items[position]));
  items = std::move(sorted);
}

}  // namespace gridrun
