// A breadth-first search over the cells on which the skater can stop.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  std::vector<std::string> rink(rows);
  std::vector<std::vector<int>> pushes(rows, std::vector<int>(columns, -1));
  std::queue<std::pair<int, int>> stops;
  for (int row = 0; row < rows; ++row) {
    std::cin >> rink[row];
    if (const auto column = rink[row].find('S'); column != std::string::npos) {
      stops.emplace(row, column);
      pushes[row][column] = 0;
    }
  }
  const auto is_ice = [&](int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns && rink[row][column] != '#';
  };
  for (; !stops.empty(); stops.pop()) {
    const auto [row, column] = stops.front();
    if (rink[row][column] == 'G') {
      std::cout << pushes[row][column] << '\n';
      return 0;
    }
    for (const auto& [down, right] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
      int to_row = row;
      int to_column = column;
      while (is_ice(to_row + down, to_column + right)) {
        to_row += down;
        to_column += right;
      }
      if (pushes[to_row][to_column] >= 0) continue;
      pushes[to_row][to_column] = pushes[row][column] + 1;
      stops.emplace(to_row, to_column);
    }
  }
  std::cout << "-1\n";
}
