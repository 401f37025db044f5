#include "bench/rudolph/textbook.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

namespace gridrun::rudolph {

Textbook::Textbook(const Setup& setup)
    : size_(setup.size),
      rudolph_power_(setup.rudolph_power),
      santa_power_(setup.santa_power),
      rudolph_(setup.rudolph),
      board_(size_ + 1, std::vector<std::list<int>>(size_ + 1)) {
  for (int id = 0; id < setup.santa_count; ++id) {
    const Point at = setup.santas[id];
    santas_.push_back({.at = at, .out = !on_board(at, size_)});
    if (!santas_.back().out) board_[at.row][at.column].push_back(id);
  }
}

std::vector<int> Textbook::answer(const Setup& setup) {
  Textbook game(setup);
  while (game.turn_ < setup.turns && !std::ranges::all_of(game.santas_, &Santa::out)) game.play_turn();
  std::vector<int> scores(game.santas_.size());
  std::ranges::transform(game.santas_, scores.begin(), &Santa::score);
  return scores;
}

Textbook Textbook::before_move(const Call& call) {
  Textbook game(call.before.board);
  for (std::size_t id = 0; id < game.santas_.size(); ++id)
    game.santas_[id].wakes_in_turn = (call.before.walkers >> id & 1U) != 0 ? 0 : 1;
  return game;
}

void Textbook::play(Textbook& game, int last_turn) {
  while (game.turn_ < last_turn) game.play_turn();
}

bench::Snapshot Textbook::snapshot(const Textbook& game) {
  bench::Snapshot snapshot{game.rudolph_.row, game.rudolph_.column};
  for (const Santa& santa : game.santas_)
    add_to_snapshot(snapshot, santa.out ? Point{} : santa.at, game.turn_ > 0 ? santa.score : 0);
  return snapshot;
}

Point Textbook::choose_target() const {
  std::priority_queue<std::tuple<int, int, int>> queue;
  for (const Santa& santa : santas_) {
    if (!santa.out) queue.emplace(-squared_distance(santa.at, rudolph_), santa.at.row, santa.at.column);
  }
  return {std::get<1>(queue.top()), std::get<2>(queue.top())};
}

std::optional<Point> Textbook::choose_step(const Santa& santa) const {
  std::priority_queue<std::pair<int, int>> queue;
  for (int direction = 0; direction < 4; ++direction) {
    const Point to = santa.at + kSantaSteps[direction];
    if (!on_board(to, size_) || !board_[to.row][to.column].empty()) continue;
    const int distance = squared_distance(to, rudolph_);
    if (distance < squared_distance(santa.at, rudolph_)) queue.emplace(-distance, -direction);
  }
  return queue.empty() ? std::nullopt : std::optional(kSantaSteps[-queue.top().second]);
}

void Textbook::play_turn() {
  ++turn_;
  const Point step = charge();
  if (const auto& here = board_[rudolph_.row][rudolph_.column]; !here.empty()) hit(here.front(), step, rudolph_power_);
  walk();
  for (Santa& santa : santas_) santa.score += santa.out ? 0 : 1;
}

Point Textbook::charge() {
  const Point step = step_towards(rudolph_, choose_target());
  rudolph_ = rudolph_ + step;
  return step;
}

void Textbook::walk() {
  for (int id = 0; id < std::ssize(santas_); ++id) {
    const Santa& santa = santas_[id];
    const std::optional<Point> step = santa.out || turn_ < santa.wakes_in_turn ? std::nullopt : choose_step(santa);
    if (step && santa.at + *step == rudolph_) {
      hit(id, *step * -1, santa_power_);
    } else if (step) {
      put(id, santa.at + *step, *step);
    }
  }
}

void Textbook::hit(int id, Point direction, int power) {
  santas_[id].score += power;
  santas_[id].wakes_in_turn = turn_ + 2;
  put(id, rudolph_ + direction * power, direction);
}

void Textbook::put(int id, Point to, Point direction) {
  Santa& santa = santas_[id];
  board_[santa.at.row][santa.at.column].remove(id);
  santa.at = to;
  santa.out = !on_board(to, size_);
  if (santa.out) return;
  std::list<int>& there = board_[to.row][to.column];
  there.push_back(id);
  if (there.size() > 1) put(there.front(), to + direction, direction);
}

}  // namespace gridrun::rudolph
