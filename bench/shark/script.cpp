#include "bench/shark/script.hpp"

#include "core/shark/generate.hpp"

namespace gridrun::shark {

Setup Script::random_setup(Dice& dice, bench::Size size) {
  return shark::random_setup(dice, {size.board, size.pieces, dice.mostly_small(1, kMaxScentLife)});
}

int Script::pieces(const Reference& reference) {
  return static_cast<int>(std::ranges::count(reference.sharks(), false, &Reference::Swimmer::out));
}

bench::Picture Script::picture(const Setup& setup, const Reference& reference) {
  bench::Picture picture = empty_picture(setup.shark_count);
  for (int shark = 0; shark < setup.shark_count; ++shark) {
    const Reference::Swimmer& swimmer = reference.sharks()[shark];
    if (!swimmer.out) add_to_picture(picture, shark, swimmer.at, swimmer.facing);
  }
  return picture;
}

void Script::play_and_record(const Setup& setup, Reference& reference, bench::Recording<Setup, Moment>& recording) {
  Moment before{&setup, reference.turn(), reference.sharks()};
  for (int i = 0; i < setup.size * setup.size; ++i) {
    const Point cell{i / setup.size + 1, i % setup.size + 1};
    if (const std::optional<Scent> scent = reference.scent_at(cell)) before.scents.emplace_back(cell, *scent);
  }
  const int swimming = pieces(reference);

  bench::Picture moved = empty_picture(setup.shark_count);
  for (const Event& event : reference.play_turn()) {
    if (const auto* move = std::get_if<Move>(&event)) add_to_picture(moved, move->shark, move->to, move->direction);
  }
  recording.priority.push_back({.before = before, .calls = swimming, .after = moved});
  recording.collision.push_back({.before = before, .calls = swimming, .after = picture(setup, reference)});
}

}  // namespace gridrun::shark
