#include "core/sim/shark/reference.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace gridrun::shark {

Reference::Reference(const Setup& setup, int last_second)
    : setup_(setup),
      last_second_(last_second),
      remaining_(setup.shark_count),
      last_scents_(static_cast<std::size_t>(setup.size) * setup.size) {
  for (int shark = 0; shark < setup.shark_count; ++shark) {
    sharks_.push_back({.at = setup.sharks[shark].at(), .facing = setup.sharks[shark].facing});
  }
  leave_scents();
}

const std::vector<Event>& Reference::play_turn() {
  events_.clear();
  // Swimming changes no scent, so every shark chooses from the same board.
  for (int shark = 0; shark < setup_.shark_count; ++shark) {
    if (!sharks_[shark].out) move_sharks(shark);
  }
  settle_collisions();
  ++second_;
  leave_scents();
  return events_;
}

std::optional<Scent> Reference::scent_at(Point cell) const {
  if (!on_board(cell, setup_.size)) return std::nullopt;
  const std::optional<Scent>& scent = last_scents_[index_of(cell)];
  return scent && second_ + 1 <= scent->left_at + setup_.scent_life ? scent : std::nullopt;
}

void Reference::move_sharks(int shark) {
  SharkState& shark_state = sharks_[shark];
  const Order& order = kOrders[setup_.sharks[shark].priorities[shark_state.facing]];
  const auto neighbour = [&](int direction) { return shark_state.at + kSteps[direction]; };
  const auto is_free = [&](int direction) {
    return on_board(neighbour(direction), setup_.size) && !scent_at(neighbour(direction));
  };
  const auto is_own = [&](int direction) {
    const std::optional<Scent> scent = scent_at(neighbour(direction));
    return scent && scent->owner == shark;
  };

  // The cell it came from is either free or still its own, and at the start one is free.
  const auto* const first_free = std::ranges::find_if(order, is_free);
  const bool returns = first_free == order.end();
  const int direction = returns ? *std::ranges::find_if(order, is_own) : *first_free;

  for (const int preferred : std::span(order.begin(), first_free)) {
    const std::optional<Scent> scent = scent_at(neighbour(preferred));
    if (!scent || preferred == direction) continue;
    events_.emplace_back(TurnedAway{shark, neighbour(preferred), *scent, sharks_[scent->owner].out});
  }
  const Point to = neighbour(direction);
  const int own_choices = returns ? static_cast<int>(std::ranges::count_if(order, is_own)) : 0;
  events_.emplace_back(Move{shark, shark_state.at, to, direction, own_choices, last_scents_[index_of(to)]});
  shark_state.at = to;
  shark_state.facing = direction;
}

void Reference::settle_collisions() {
  std::map<int, std::vector<int>> arrivals;
  for (int shark = 0; shark < setup_.shark_count; ++shark) {
    if (!sharks_[shark].out) arrivals[index_of(sharks_[shark].at)].push_back(shark);
  }
  for (const auto& [cell, sharks] : arrivals) {
    if (sharks.size() == 1) continue;
    Collision collision{sharks_[sharks.front()].at, sharks.front(), {sharks.begin() + 1, sharks.end()}};
    for (const int loser : collision.losers) {
      sharks_[loser].out = true;
      --remaining_;
    }
    events_.emplace_back(std::move(collision));
  }
}

void Reference::leave_scents() {
  for (int shark = 0; shark < setup_.shark_count; ++shark) {
    if (!sharks_[shark].out) last_scents_[index_of(sharks_[shark].at)] = Scent{shark, second_};
  }
}

}  // namespace gridrun::shark
