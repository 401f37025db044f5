#include "bench/shark/benched.hpp"

#include <fmt/format.h>

#include "core/games/shark/generator.hpp"

namespace gridrun::shark {

Setup Benched::random_setup(Rng& rng, bench::Size size) {
  return shark::random_setup(rng, {size.board, size.pieces, rng.mostly_small(1, kMaxScentLife)});
}

int Benched::pieces(const Reference& reference) { return static_cast<int>(reference.position().remaining.size()); }

bench::Snapshot Benched::snapshot(const Setup& setup, const Reference& reference) {
  bench::Snapshot snapshot = empty_snapshot(setup.shark_count);
  const Position& game = reference.position();
  for (const int shark : game.remaining)
    add_to_snapshot(snapshot, shark, game.sharks[shark].at, game.sharks[shark].facing);
  return snapshot;
}

std::string Benched::field_at(int place) {
  constexpr std::array kFields{"row", "column", "facing"};
  return fmt::format("shark {}'s {}", place / 3 + 1, kFields[place % 3]);
}

void Benched::play_and_record(const Setup& setup, Reference& reference, Recording& recording) {
  CallState before{&setup, reference.turn(), reference.position().sharks};
  for (int i = 0; i < setup.size * setup.size; ++i) {
    const Point cell{i / setup.size + 1, i % setup.size + 1};
    const Scent scent = reference.position().scent(cell);
    if (scent.blocks_through > reference.turn()) before.scents.emplace_back(cell, scent);
  }
  const int active = pieces(reference);

  bench::Snapshot moved = empty_snapshot(setup.shark_count);
  reference.play_turn([&](const Position& game, const Event& event) {
    const auto* const move = std::get_if<Move>(&event);
    if (move != nullptr)
      add_to_snapshot(moved, move->shark, game.neighbour(move->shark, move->direction), move->direction);
  });
  recording.priority.push_back({.before = before, .calls = active, .after = moved});
  recording.move.push_back(recording.priority.back());
  if (pieces(reference) < active)
    recording.collision.push_back({before, active - pieces(reference), snapshot(setup, reference)});
}

}  // namespace gridrun::shark
