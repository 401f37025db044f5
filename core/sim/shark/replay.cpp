#include "core/shark/game.hpp"
#include "core/sim/shark/reference.hpp"

namespace gridrun::shark {
namespace {

Frame frame_of(const Reference& reference, const Setup& setup, const std::vector<Event>& events) {
  Frame frame{reference.turn()};
  for (const Event& event : events) {
    if (const auto* move = std::get_if<Move>(&event)) {
      frame.events.push_back(
          {move->own_choices > 0 ? "return" : "move", move->shark + 1, 0, move->from, move->to, move->direction + 1});
    } else if (const auto* collision = std::get_if<Collision>(&event)) {
      for (const int loser : collision->losers) {
        frame.events.push_back({"collision", loser + 1, collision->winner + 1, collision->cell, collision->cell});
      }
    }
  }
  for (const Reference::SharkState& shark : reference.sharks()) {
    Piece& piece = frame.pieces.emplace_back();
    piece.id = static_cast<int>(frame.pieces.size());
    if (shark.out) continue;
    piece.at = shark.at;
    piece.facing = shark.facing + 1;
  }
  for (int i = 0; i < setup.size * setup.size; ++i) {
    const Point cell{i / setup.size + 1, i % setup.size + 1};
    if (const std::optional<Scent> scent = reference.scent_at(cell)) {
      frame.scents.push_back({cell, scent->owner + 1, scent->left_at + setup.scent_life - reference.turn()});
    }
  }
  return frame;
}

}  // namespace

void Game::replay(const Setup& setup, const FrameSink& show) {
  Reference reference(setup);
  show(frame_of(reference, setup, {}));
  while (!reference.finished()) {
    const std::vector<Event>& events = reference.play_turn();
    show(frame_of(reference, setup, events));
  }
}

}  // namespace gridrun::shark
