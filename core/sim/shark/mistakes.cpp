// The catalogue of wrong rules. core/text/messages/mistakes.tsv describes each.

#include <algorithm>

#include "core/sim/shark/simulation.hpp"

namespace gridrun::shark {
namespace {

/// The arrays have room for so many sharks.
template <int Capacity>
Setup read_at_most(const Position& game) {
  crash_if(game.setup.shark_count > Capacity);
  return game.setup;
}

template <int LastSecond>
bool is_over_after(const Position& game) {
  return game.remaining.size() == 1 || game.turn == LastSecond;
}

/// The right choice, but for which cells count as free.
std::optional<int> choose_if_free(const Position& game, int shark, auto is_free) {
  const std::optional<int> free =
      first_direction(game, shark, [&](Point cell) { return game.on_board(cell) && is_free(cell); });
  return free ? free : first_direction(game, shark, [&](Point cell) { return game.is_own(cell, shark); });
}

/// The right choice, but for what `go_back()` chooses when no neighbour is free.
std::optional<int> choose_or(const Position& game, int shark, auto go_back) {
  const std::optional<int> free = first_direction(game, shark, [&](Point cell) { return game.is_free(cell); });
  return free ? free : go_back();
}

template <int MoreSeconds>
Scent scent_lasting(const Position& game, int shark) {
  return {shark, right::new_scent(game, shark).blocks_through + MoreSeconds};
}

Scent endless_scent(const Position& /*game*/, int shark) { return {shark, kMaxSeconds}; }

/// Whether a shark with a lower id has come to the same cell.
bool has_lost(const Position& game, int shark) {
  return std::ranges::any_of(
      game.remaining, [&](int other) { return other < shark && game.sharks[other].at == game.sharks[shark].at; });
}

// A lambda's parameters are those of the rule that it replaces, in rules.hpp.
// clang-format off
constexpr auto kMistakes = std::to_array<Mistake<Rulebook>>({
  // The input, and the end of the game.
  {"room_for_100", {.read_input = read_at_most<100>}},
  {"id_in_a_byte", {.read_input = read_at_most<255>}},
  {"stops_at_100", {.is_over = is_over_after<100>}},
  {"stops_at_998", {.is_over = is_over_after<998>}},
  {"stops_at_999", {.is_over = is_over_after<999>}},
  {"plays_1001", {.is_over = is_over_after<1001>}},

  // The move.
  {"one_by_one", {.choose_direction = [](const Position& game, int shark) {
    return choose_if_free(game, shark, [&](Point cell) {
      const int owner = game.scent(cell).owner;
      return game.is_free(cell) || (owner < shark && !game.sharks[owner].out && game.sharks[owner].at == cell);
    });
  }}},
  {"own_scent_is_free", {.choose_direction = [](const Position& game, int shark) {
    return choose_if_free(game, shark, [&](Point cell) { return game.is_free(cell) || game.is_own(cell, shark); });
  }}},
  {"loser_scent_vanishes", {.choose_direction = [](const Position& game, int shark) {
    return choose_if_free(game, shark, [&](Point cell) {
      return game.is_free(cell) || game.sharks[game.scent(cell).owner].out;
    });
  }}},
  {"board_19", {.choose_direction = [](const Position& game, int shark) {
    const auto free = first_direction(game, shark, [&](Point cell) { return cell.column != kMaxSize && game.is_free(cell); });
    if (free) return free;
    return first_direction(game, shark, [&](Point cell) { return cell.column != kMaxSize && game.is_own(cell, shark); });
  }}},
  {"last_own_scent", {.choose_direction = [](const Position& game, int shark) {
    return choose_or(game, shark, [&] {
      std::optional<int> last;
      for (const int direction : game.order(shark)) {
        if (game.is_own(game.neighbour(shark, direction), shark)) last = direction;
      }
      return last;
    });
  }}},
  {"goes_straight_back", {.choose_direction = [](const Position& game, int shark) {
    return choose_or(game, shark, [&] { return std::optional(game.sharks[shark].facing ^ 1); });
  }}},
  {"no_bounds_check", {.choose_direction = [](const Position& game, int shark) {
    return choose_or(game, shark, [&] {
      return first_direction(game, shark, [&](Point cell) {
        crash_if(cell.row > kMaxSize || cell.column > kMaxSize);
        return game.is_own(cell, shark);
      });
    });
  }}},
  {"facing_fixed", {.facing_after = [](const Position& game, int shark, int) { return game.sharks[shark].facing; }}},
  {"facing_not_on_return", {.facing_after = [](const Position& game, int shark, int direction) {
    return game.is_free(game.neighbour(shark, direction)) ? direction : game.sharks[shark].facing;
  }}},

  // A collision.
  {"highest_id_wins", {.winner = [](const Position&, Arrivals arrivals) {
    return arrivals.front() == 0 ? 0 : arrivals.back();
  }}},
  {"three_way", {.leaves = [](const Position&, int loser, Arrivals arrivals) { return loser == arrivals.back(); }}},
  {"one_loss_a_second", {.leaves = [](const Position& game, int loser, Arrivals) {
    return loser == *std::ranges::find_if(game.remaining, [&](int shark) { return has_lost(game, shark); });
  }}},
  {"loser_owns_scent", {.scent_owner = [](const Position&, int, Arrivals arrivals) { return arrivals.back(); }}},

  // The scents.
  {"scent_short", {.start_scent = scent_lasting<-1>, .new_scent = scent_lasting<-1>}},
  {"scent_long", {.start_scent = scent_lasting<1>, .new_scent = scent_lasting<1>}},
  {"scent_forever", {.start_scent = endless_scent, .new_scent = endless_scent}},
  {"start_scent_short", {.start_scent = scent_lasting<-1>}},
  {"start_scent_long", {.start_scent = scent_lasting<1>}},
  {"no_start_scent", {.start_scent = [](const Position&, int) { return Scent(); }}},
  {"scent_not_renewed", {.new_scent = [](const Position& game, int shark) {
    const Point at = game.sharks[shark].at;
    return game.is_own(at, shark) && !game.is_free(at) ? game.scent(at) : right::new_scent(game, shark);
  }}},
});
// clang-format on

}  // namespace

std::span<const Mistake<Rulebook>> Simulation::mistakes() { return kMistakes; }

}  // namespace gridrun::shark
