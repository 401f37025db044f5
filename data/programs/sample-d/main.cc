// A sample of several files: it takes the last cell with its own scent, and not the first.
#include <iostream>

#include "sea.h"

int main() {
  Sea sea;
  int m, t = 0;
  std::cin >> sea.n >> m >> sea.k;
  for (int i = 0, id; i < sea.n * sea.n && std::cin >> id; i++)
    if (id) sea.scents[sea.sharks[id].at = {i / sea.n, i % sea.n}] = {id, 0};
  for (auto& [id, shark] : sea.sharks) std::cin >> shark.way;
  for (auto& [id, shark] : sea.sharks)
    for (int i = 4; i < 20; i++) std::cin >> shark.order[i / 4][i % 4];
  while (sea.sharks.size() > 1 && t < 1000) sea.play(++t);
  std::cout << (sea.sharks.size() == 1 ? t : -1) << '\n';
}
