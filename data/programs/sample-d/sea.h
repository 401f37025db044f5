#include <array>
#include <map>
#include <vector>

using Cell = std::pair<int, int>;

struct Shark {
  Cell at;
  int way;
  std::array<std::array<int, 4>, 5> order;
};

struct Sea {
  int n, k;
  std::map<int, Shark> sharks;
  std::map<Cell, std::pair<int, int>> scents;  // the owner, and the second it was left
  void play(int t);
};
