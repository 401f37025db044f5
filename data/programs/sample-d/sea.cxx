#include "sea.h"

void Sea::play(int t) {
  std::map<Cell, int> arrivals;
  for (auto& [id, shark] : sharks) {
    std::vector<std::pair<int, Cell>> free, own;
    for (int d : shark.order[shark.way]) {
      Cell to{shark.at.first + (d == 2) - (d == 1), shark.at.second + (d == 4) - (d == 3)};
      if (to.first < 0 || to.second < 0 || to.first >= n || to.second >= n) continue;
      if (!scents.count(to) || scents[to].second + k < t) free.push_back({d, to});
      else if (scents[to].first == id) own.push_back({d, to});
    }
    auto choice = free.empty() ? own.back() : free.front();
    shark.way = choice.first;
    arrivals.emplace(shark.at = choice.second, id);
  }
  std::map<int, Shark> left;
  for (auto [cell, id] : arrivals) left[id] = sharks[id], scents[cell] = {id, t};
  sharks = left;
}
