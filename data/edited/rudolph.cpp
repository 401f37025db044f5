// A sample solution to Rudolph's Rebellion that counts stuns down and pushes in a loop.

#include <bits/stdc++.h>

namespace {

struct Santa {
  int y = 0;
  int x = 0;
  int score = 0;
  int rest = 0;
  bool alive = true;
};

int n, m, p, c, d, deer_y, deer_x;
std::vector<Santa> santas;
std::array<std::array<int, 51>, 51> board;

bool outside(int y, int x) { return y < 1 || y > n || x < 1 || x > n; }

int distance(int y, int x) { return (y - deer_y) * (y - deer_y) + (x - deer_x) * (x - deer_x); }

void fly(int id, int power, int dy, int dx) {
  board[santas[id].y][santas[id].x] = 0;
  santas[id].score += power;
  santas[id].rest = 2;
  int y = deer_y + dy * power;
  int x = deer_x + dx * power;
  while (true) {
    if (outside(y, x)) {
      santas[id].alive = false;
      return;
    }
    santas[id].y = y;
    santas[id].x = x;
    std::swap(id, board[y][x]);
    if (id == 0) return;
    y += dy;
    x += dx;
  }
}

void move_deer() {
  std::vector<std::tuple<int, int, int>> order;
  for (int id = 1; id <= p; ++id) {
    if (santas[id].alive) order.emplace_back(distance(santas[id].y, santas[id].x), -santas[id].y, -santas[id].x);
  }
  if (order.empty()) return;
  const auto [far, up, left] = *std::min_element(order.begin(), order.end());
  const int dy = std::clamp(-up - deer_y, -1, 1);
  const int dx = std::clamp(-left - deer_x, -1, 1);
  deer_y += dy;
  deer_x += dx;
  if (board[deer_y][deer_x] != 0) {
    fly(board[deer_y][deer_x], c, dy, dx);
  }
}

void move_santa(int id) {
  Santa& santa = santas[id];
  int best = distance(santa.y, santa.x);
  std::pair step{0, 0};
  for (const auto& [dy, dx] : {std::pair{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
    if (outside(santa.y + dy, santa.x + dx) || distance(santa.y + dy, santa.x + dx) >= best) continue;
    if (board[santa.y + dy][santa.x + dx] != 0) {
      continue;
    }
    best = distance(santa.y + dy, santa.x + dx);
    step = {dy, dx};
  }
  if (best == 0) {
    fly(id, d, -step.first, -step.second);
    return;
  }
  board[santa.y][santa.x] = 0;
  santa.y += step.first;
  santa.x += step.second;
  board[santa.y][santa.x] = id;
}

}  // namespace

int main() {
  std::cin >> n >> m >> p >> c >> d >> deer_y >> deer_x;
  santas.resize(p + 1);
  for (int i = 0; i < p; ++i) {
    int id = 0;
    std::cin >> id;
    std::cin >> santas[id].y >> santas[id].x;
    board[santas[id].y][santas[id].x] = id;
  }
  for (int turn = 0; turn < m; ++turn) {
    move_deer();
    for (int id = 1; id <= p; ++id) {
      if (santas[id].alive && santas[id].rest == 0) move_santa(id);
    }
    for (Santa& santa : santas) {
      if (santa.alive) ++santa.score;
      if (santa.rest > 0) --santa.rest;
    }
  }
  for (int id = 1; id <= p; ++id) std::cout << santas[id].score << ' ';
}
