#include "core/games/shark/definition.hpp"

namespace gridrun::shark {
namespace {

/// Adds each event to a frame.
struct FrameEventWriter {
  void operator()(const Move& move) const {
    const Point from = game.sharks[move.shark].at;
    if (move.direction == kNoMove) return events.push_back({"stay", move.shark + 1, 0, from, from});
    const Point to = game.neighbour(move.shark, move.direction);
    const bool returns = !game.is_free(to) && game.is_own(to, move.shark);
    events.push_back({returns ? "return" : "move", move.shark + 1, 0, from, to, move.direction + 1});
  }

  void operator()(const Collision& collision) const {
    const Point cell = game.sharks[collision.winner].at;
    for (const int loser : collision.losers)
      events.push_back({"collision", loser + 1, collision.winner + 1, cell, cell});
  }

  const Position& game;
  std::vector<FrameEvent>& events;
};

Frame frame_of(const Position& game, std::vector<FrameEvent> events) {
  Frame frame{.turn = game.turn, .events = std::move(events)};
  for (const SharkPosition& shark : game.sharks) {
    Piece& piece = frame.pieces.emplace_back();
    piece.id = static_cast<int>(frame.pieces.size());
    if (shark.out) continue;
    piece.at = shark.at;
    piece.facing = shark.facing + 1;
  }
  const int size = game.setup.size;
  for (int i = 0; i < size * size; ++i) {
    const Point cell{i / size + 1, i % size + 1};
    const Scent scent = game.scent(cell);
    if (scent.blocks_through > game.turn)
      frame.scents.push_back({cell, scent.owner + 1, scent.blocks_through - game.turn});
  }
  return frame;
}

}  // namespace

Frame Definition::starting_frame(const Setup& setup) { return frame_of(Reference(setup).position(), {}); }

void Definition::replay(const Setup& setup, const Rulebook& rules, const FrameSink& show) {
  Reference reference(setup, rules);
  show(frame_of(reference.position(), {}));
  while (!reference.finished()) {
    std::vector<FrameEvent> events;
    reference.play_turn(
        [&](const Position& game, const Event& event) { std::visit(FrameEventWriter{game, events}, event); });
    if (!reference.crashed()) show(frame_of(reference.position(), std::move(events)));
  }
}

}  // namespace gridrun::shark
