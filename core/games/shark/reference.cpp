#include "core/games/shark/reference.hpp"

#include <algorithm>

namespace gridrun::shark {

Reference::Reference(const Setup& setup, WatchedRules<Rulebook> rules, int last_second)
    : ReferenceBase(Position(setup, last_second), rules), arrivals_(position_.cell_count()) {
  position_ = Position(rule<&Rulebook::read_input>(), last_second);
  for (const int shark : position_.remaining) {
    position_.scent(position_.sharks[shark].at) = rule<&Rulebook::start_scent>(shark);
  }
}

[[gnu::flatten]] void Reference::advance() {
  ++position_.turn;
  // A move changes no scent, so every shark chooses from the same board.
  std::vector<Point> shared_cells;
  for (const int shark : position_.remaining) {
    move(shark);
    const Point at = position_.sharks[shark].at;
    if (++arrivals_[position_.index_of(at)] == 2) shared_cells.push_back(at);
  }

  std::vector<int> leaving;
  std::ranges::sort(shared_cells, {}, [&](Point cell) { return position_.index_of(cell); });
  for (const Point cell : shared_cells) resolve_collision(cell, leaving);

  for (const int shark : position_.remaining) {
    const Point at = position_.sharks[shark].at;
    const bool alone = std::exchange(arrivals_[position_.index_of(at)], 0) == 1;
    if (alone) position_.scent(at) = rule<&Rulebook::new_scent>(shark);
  }
  if (leaving.empty()) return;
  for (const int shark : leaving) position_.sharks[shark].out = true;
  std::erase_if(position_.remaining, [&](int shark) { return position_.sharks[shark].out; });
}

void Reference::move(int shark) {
  const int direction = rule<&Rulebook::choose_direction>(shark);
  announce(Move{shark, direction});
  if (direction == kNoMove) return;
  position_.sharks[shark] = {.at = position_.neighbour(shark, direction),
                             .facing = rule<&Rulebook::facing_after>(shark, direction)};
}

/// Scents a cell that several have come to, and adds those that must leave.
void Reference::resolve_collision(Point cell, std::vector<int>& leaving) {
  std::vector<int> arrivals;
  std::ranges::copy_if(position_.remaining, std::back_inserter(arrivals),
                       [&](int shark) { return position_.sharks[shark].at == cell; });
  const int winner = rule<&Rulebook::winner>(arrivals);
  const std::size_t earlier = leaving.size();
  std::ranges::copy_if(arrivals, std::back_inserter(leaving),
                       [&](int shark) { return shark != winner && rule<&Rulebook::leaves>(shark, arrivals); });
  announce(Collision{winner, std::span(leaving).subspan(earlier)});
  position_.scent(cell) = rule<&Rulebook::new_scent>(rule<&Rulebook::scent_owner>(winner, arrivals));
}

}  // namespace gridrun::shark
