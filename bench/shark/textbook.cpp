#include "bench/shark/textbook.hpp"

#include <queue>

namespace gridrun::shark {

Textbook::Textbook(const Setup& setup)
    : size_(setup.size),
      scent_life_(setup.scent_life),
      sharks_(setup.shark_count),
      board_(size_ + 1, std::vector<Cell>(size_ + 1)) {
  for (int id = 0; id < setup.shark_count; ++id) {
    for (int facing = 0; facing < 4; ++facing) {
      std::ranges::copy(kOrders[setup.sharks[id].priorities[facing]], sharks_[id].preferences[facing].begin());
    }
  }
}

Textbook Textbook::start(const Setup& setup) {
  Textbook game(setup);
  for (int id = 0; id < setup.shark_count; ++id) {
    game.sharks_[id].at = setup.sharks[id].at();
    game.sharks_[id].facing = setup.sharks[id].facing;
    game.cell(game.sharks_[id].at) = {id, setup.scent_life, {id}};
  }
  return game;
}

Textbook Textbook::before_priority(const Call& call) {
  const CallState& before = call.before;
  Textbook game(*before.setup);
  game.second_ = before.second;
  for (const auto& [at, scent] : before.scents) game.cell(at) = {scent.owner, scent.blocks_through};
  for (int id = 0; id < std::ssize(before.sharks); ++id) {
    const auto [at, facing, out] = before.sharks[id];
    game.sharks_[id] = {at, facing, out, game.sharks_[id].preferences};
    if (!out) game.cell(at).sharks.push_back(id);
  }
  return game;
}

Textbook Textbook::before_move(const Call& call) {
  Textbook game = before_priority(call);
  game.choose_cells();
  return game;
}

Textbook Textbook::before_collision(const Call& call) {
  Textbook game = before_move(call);
  game.enter_cells();
  return game;
}

void Textbook::play(Textbook& game, int last_second) {
  while (game.second_ < last_second) game.play_turn();
}

int Textbook::answer(const Setup& setup) {
  for (Textbook game = start(setup); game.second_ < kMaxSeconds;) {
    game.play_turn();
    if (game.any_shared_ && std::ranges::count(game.sharks_, false, &Piece::out) == 1) return game.second_;
  }
  return kNever;
}

bench::Snapshot Textbook::snapshot(const Textbook& game) {
  bench::Snapshot snapshot = empty_snapshot(static_cast<int>(game.sharks_.size()));
  for (int id = 0; id < std::ssize(game.sharks_); ++id) {
    if (!game.sharks_[id].out) add_to_snapshot(snapshot, id, game.sharks_[id].at, game.sharks_[id].facing);
  }
  return snapshot;
}

int Textbook::choose_direction(int id) {
  const Piece& shark = sharks_[id];
  for (const bool wants_own_scent : {false, true}) {
    for (const int direction : shark.preferences[shark.facing]) {
      const Point to = shark.at + kSteps[direction];
      if (!on_board(to, size_)) continue;
      if (wants_own_scent ? cell(to).owner == id : cell(to).blocked_through <= second_) return direction;
    }
  }
  return shark.facing;
}

void Textbook::play_turn() {
  choose_cells();
  enter_cells();
  if (any_shared_) remove_losers();
}

void Textbook::choose_cells() {
  for (int id = 0; id < std::ssize(sharks_); ++id) {
    Piece& shark = sharks_[id];
    if (shark.out) continue;
    shark.facing = choose_direction(id);
    shark.at = shark.at + kSteps[shark.facing];
  }
}

void Textbook::enter_cells() {
  ++second_;
  any_shared_ = false;
  // From the highest id, so that the scent that is left is that of the lowest.
  for (int id = static_cast<int>(sharks_.size()) - 1; id >= 0; --id) {
    const Piece& shark = sharks_[id];
    if (shark.out) continue;
    cell(shark.at - kSteps[shark.facing]).sharks.remove(id);
    Cell& here = cell(shark.at);
    any_shared_ = any_shared_ || here.blocked_through == second_ + scent_life_;
    here.sharks.push_back(id);
    here.owner = id;
    here.blocked_through = second_ + scent_life_;
  }
}

void Textbook::remove_losers() {
  for (const Piece& shark : sharks_) {
    if (shark.out || cell(shark.at).sharks.size() == 1) continue;
    Cell& here = cell(shark.at);
    std::priority_queue<int> weakest_first(here.sharks.begin(), here.sharks.end());
    for (; weakest_first.size() > 1; weakest_first.pop()) sharks_[weakest_first.top()].out = true;
    here.sharks = {weakest_first.top()};
  }
}

}  // namespace gridrun::shark
