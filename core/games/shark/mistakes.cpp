// The catalogue of wrong rules. core/text/messages/mistakes.tsv describes each.

#include <algorithm>

#include "core/games/shark/definition.hpp"

namespace gridrun::shark {
namespace {

/// The arrays have room for so many sharks.
template <int Capacity>
Setup read_at_most(const Position& game) {
  game.crash_if(game.setup.shark_count > Capacity);
  return game.setup;
}

template <int LastSecond>
bool is_over_after(const Position& game) {
  return game.remaining.size() == 1 || game.turn == LastSecond;
}

int last_direction(const Position& game, int shark, auto wanted) {
  int last = kNoMove;
  for (const int direction : game.order(shark)) {
    if (wanted(game.neighbour(shark, direction))) last = direction;
  }
  return last;
}

/// The right choice, but for which cells count as free.
int choose_if_free(const Position& game, int shark, auto is_free) {
  const int free = first_direction(game, shark, [&](Point cell) { return game.on_board(cell) && is_free(cell); });
  return free != kNoMove ? free : first_direction(game, shark, [&](Point cell) { return game.is_own(cell, shark); });
}

/// The right choice, but for what `go_back()` chooses when no neighbour is free.
int choose_or(const Position& game, int shark, auto go_back) {
  const int free = first_direction(game, shark, [&](Point cell) { return game.is_free(cell); });
  return free != kNoMove ? free : go_back();
}

template <int MoreSeconds>
Scent scent_lasting(const Position& game, int shark) {
  return {shark, right::new_scent(game, shark).blocks_through + MoreSeconds};
}

/// The lowest id that has come to the cell of a lower one.
int first_loser(const Position& game) {
  std::bitset<(kMaxSize + 2) * (kMaxSize + 2)> taken;
  for (const int shark : game.remaining) {
    const int cell = game.index_of(game.sharks[shark].at);
    if (taken[cell]) return shark;
    taken[cell] = true;
  }
  return -1;
}

bool has_largest_board(const Setup& setup) { return setup.size == kMaxSize; }

bool has_lost_any(const Position& game) { return std::ssize(game.remaining) < game.setup.shark_count; }

constexpr std::string_view kInput = "topic.input";
constexpr std::string_view kLimits = "topic.limits";
constexpr std::string_view kEnd = "topic.end";
constexpr std::string_view kMove = "topic.move";
constexpr std::string_view kCollisions = "topic.collision";
constexpr std::string_view kScent = "topic.scent";

// A lambda's parameters are those of the rule that it replaces, in rules.hpp.
// clang-format off
constexpr auto kMistakes = std::to_array<Mistake<Rulebook>>({
  {"left_for_right", kInput, {.read_input = [](const Position& game) {
    Setup read = game.setup;
    for (Shark& shark : read.sharks) shark.column = static_cast<std::uint8_t>(read.size + 1 - shark.column);
    return read;
  }}},
  {"priorities_of_shark_1", kInput, {.read_input = [](const Position& game) {
    Setup read = game.setup;
    for (Shark& shark : read.sharks) shark.priorities = game.setup.sharks[0].priorities;
    return read;
  }}},
  {"facings_in_board_order", kInput, {.read_input = [](const Position& game) {
    std::vector<int> as_found = game.remaining;
    std::ranges::sort(as_found, {}, [&](int shark) { return game.index_of(game.sharks[shark].at); });
    Setup read = game.setup;
    for (const int place : game.remaining) read.sharks[as_found[place]].facing = game.setup.sharks[place].facing;
    return read;
  }}},

  {"room_for_20", kLimits, {.read_input = read_at_most<kMaxSize>}},
  {"room_for_100", kLimits, {.read_input = read_at_most<100>}},
  {"id_in_a_byte", kLimits, {.read_input = read_at_most<255>}},
  {"board_19", kLimits, {.choose_direction = [](const Position& game, int shark) {
    const auto free = first_direction(game, shark, [&](Point cell) { return cell.column != kMaxSize && game.is_free(cell); });
    if (free != kNoMove) return free;
    return first_direction(game, shark, [&](Point cell) { return cell.column != kMaxSize && game.is_own(cell, shark); });
  }, .can_matter = has_largest_board}},
  {"no_bounds_check", kLimits, {.choose_direction = [](const Position& game, int shark) {
    return choose_or(game, shark, [&] {
      return first_direction(game, shark, [&](Point cell) {
        game.crash_if(cell.row > kMaxSize || cell.column > kMaxSize);
        return game.is_own(cell, shark);
      });
    });
  }, .can_matter = has_largest_board}},

  {"stops_at_100", kEnd, {.is_over = is_over_after<100>}},
  {"stops_at_998", kEnd, {.is_over = is_over_after<998>}},
  {"stops_at_999", kEnd, {.is_over = is_over_after<999>}},
  {"plays_1001", kEnd, {.is_over = is_over_after<1001>}},
  {"counts_one_more", kEnd, {.answer = [](const Position& game) {
    return Answer{game.remaining.size() == 1 ? game.turn + 1 : kNever};
  }}},
  {"never_says_never", kEnd, {.answer = [](const Position& game) { return Answer{game.turn}; }}},
  {"ends_at_first_collision", kEnd, {.is_over = [](const Position& game) { return right::is_over(game) || has_lost_any(game); },
                                     .answer = [](const Position& game) { return Answer{has_lost_any(game) ? game.turn : kNever}; }}},

  {"one_by_one", kMove, {.choose_direction = [](const Position& game, int shark) {
    return choose_if_free(game, shark, [&](Point cell) {
      const int owner = game.scent(cell).owner;
      return game.is_free(cell) || (owner < shark && !game.sharks[owner].out && game.sharks[owner].at == cell);
    });
  }, .always_moves = true}},
  {"own_scent_is_free", kMove, {.choose_direction = [](const Position& game, int shark) {
    return choose_if_free(game, shark, [&](Point cell) { return game.is_free(cell) || game.is_own(cell, shark); });
  }, .always_moves = true}},
  {"loser_scent_vanishes", kMove, {.choose_direction = [](const Position& game, int shark) {
    return choose_if_free(game, shark, [&](Point cell) {
      return game.is_free(cell) || game.sharks[game.scent(cell).owner].out;
    });
  }, .always_moves = true}},
  {"last_free_cell", kMove, {.choose_direction = [](const Position& game, int shark) {
    const int free = last_direction(game, shark, [&](Point cell) { return game.is_free(cell); });
    return free != kNoMove ? free : right::choose_direction(game, shark);
  }, .always_moves = true}},
  {"own_scent_in_fixed_order", kMove, {.choose_direction = [](const Position& game, int shark) {
    return choose_or(game, shark, [&]() -> int {
      for (const int direction : kOrders.front()) {
        if (game.is_own(game.neighbour(shark, direction), shark)) return direction;
      }
      return kNoMove;
    });
  }, .always_moves = true}},
  {"returns_to_any_scent", kMove, {.choose_direction = [](const Position& game, int shark) {
    return choose_or(game, shark, [&] { return first_direction(game, shark, [&](Point cell) { return game.on_board(cell); }); });
  }, .always_moves = true}},
  {"waits_when_blocked", kMove, {.choose_direction = [](const Position& game, int shark) {
    return choose_or(game, shark, [] { return kNoMove; });
  }}},
  {"last_own_scent", kMove, {.choose_direction = [](const Position& game, int shark) {
    return choose_or(game, shark, [&] { return last_direction(game, shark, [&](Point cell) { return game.is_own(cell, shark); }); });
  }, .always_moves = true}},
  {"goes_straight_back", kMove, {.choose_direction = [](const Position& game, int shark) {
    return choose_or(game, shark, [&] { return game.sharks[shark].facing ^ 1; });
  }, .always_moves = true}},
  {"facing_fixed", kMove, {.facing_after = [](const Position& game, int shark, int) { return game.sharks[shark].facing; }}},
  {"facing_not_on_return", kMove, {.facing_after = [](const Position& game, int shark, int direction) {
    return game.is_free(game.neighbour(shark, direction)) ? direction : game.sharks[shark].facing;
  }}},

  {"highest_id_wins", kCollisions, {.winner = [](const Position&, Arrivals arrivals) {
    return arrivals.front() == 0 ? 0 : arrivals.back();
  }}},
  {"three_way", kCollisions, {.leaves = [](const Position&, int loser, Arrivals arrivals) { return loser == arrivals.back(); }}},
  {"one_loss_a_second", kCollisions, {.leaves = [](const Position& game, int loser, Arrivals) { return loser == first_loser(game); }}},
  {"loser_owns_scent", kCollisions, {.scent_owner = [](const Position&, int, Arrivals arrivals) { return arrivals.back(); }}},

  {"scent_short", kScent, {.start_scent = scent_lasting<-1>, .new_scent = scent_lasting<-1>}},
  {"scent_long", kScent, {.start_scent = scent_lasting<1>, .new_scent = scent_lasting<1>}},
  {"scent_forever", kScent, {.start_scent = scent_lasting<kMaxSeconds>, .new_scent = scent_lasting<kMaxSeconds>}},
  {"start_scent_short", kScent, {.start_scent = scent_lasting<-1>}},
  {"start_scent_long", kScent, {.start_scent = scent_lasting<1>}},
  {"later_scents_short", kScent, {.new_scent = scent_lasting<-1>}},
  {"later_scents_long", kScent, {.new_scent = scent_lasting<1>}},
  {"scent_adds", kScent, {.new_scent = [](const Position& game, int shark) {
    const Point at = game.sharks[shark].at;
    const bool renewed = game.is_own(at, shark) && !game.is_free(at);
    return renewed ? Scent{shark, game.scent(at).blocks_through + game.setup.scent_life} : right::new_scent(game, shark);
  }}},
  {"no_start_scent", kScent, {.start_scent = [](const Position&, int) { return Scent(); }}},
  {"scent_not_renewed", kScent, {.new_scent = [](const Position& game, int shark) {
    const Point at = game.sharks[shark].at;
    return game.is_own(at, shark) && !game.is_free(at) ? game.scent(at) : right::new_scent(game, shark);
  }}},
});
// clang-format on

static_assert(kMistakes.size() <= MistakeSet().size());

}  // namespace

std::span<const Mistake<Rulebook>> Definition::mistakes() { return kMistakes; }

}  // namespace gridrun::shark
