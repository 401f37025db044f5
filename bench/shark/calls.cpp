#include "bench/shark/calls.hpp"

#include "core/testgen/shark/random.hpp"

namespace gridrun::shark {

Setup CallRecorder::random_setup(Rng& rng, bench::Size size) {
  return shark::random_setup(rng, {size.board, size.pieces, rng.mostly_small(1, kMaxScentLife)});
}

int CallRecorder::pieces(const Reference& reference) {
  return static_cast<int>(std::ranges::count(reference.sharks(), false, &Reference::SharkState::out));
}

bench::Snapshot CallRecorder::snapshot(const Setup& setup, const Reference& reference) {
  bench::Snapshot snapshot = empty_snapshot(setup.shark_count);
  for (int shark = 0; shark < setup.shark_count; ++shark) {
    const Reference::SharkState& shark_state = reference.sharks()[shark];
    if (!shark_state.out) add_to_snapshot(snapshot, shark, shark_state.at, shark_state.facing);
  }
  return snapshot;
}

void CallRecorder::play_and_record(const Setup& setup, Reference& reference,
                                   bench::Recording<Setup, CallState>& recording) {
  CallState before{&setup, reference.turn(), reference.sharks()};
  for (int i = 0; i < setup.size * setup.size; ++i) {
    const Point cell{i / setup.size + 1, i % setup.size + 1};
    if (const std::optional<Scent> scent = reference.scent_at(cell)) before.scents.emplace_back(cell, *scent);
  }
  const int active = pieces(reference);

  bench::Snapshot moved = empty_snapshot(setup.shark_count);
  for (const Event& event : reference.play_turn()) {
    if (const auto* move = std::get_if<Move>(&event)) add_to_snapshot(moved, move->shark, move->to, move->direction);
  }
  recording.priority.push_back({.before = before, .calls = active, .after = moved});
  recording.collision.push_back({.before = before, .calls = active, .after = snapshot(setup, reference)});
}

}  // namespace gridrun::shark
