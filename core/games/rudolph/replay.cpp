#include "core/games/rudolph/definition.hpp"

namespace gridrun::rudolph {
namespace {

/// Adds each event to a frame.
struct FrameEventWriter {
  void operator()(const Charge& charge) const {
    const int distance = game.distance(game.santas[charge.target].at);
    events.push_back({"charge", 0, charge.target + 1, game.rudolph, charge.to, distance});
  }
  void operator()(const Step& step) const { add("step", step.santa, step.to); }
  void operator()(const Stay& stay) const { add("stay", stay.santa, game.santas[stay.santa].at); }
  void operator()(const Rest& rest) const { add("rest", rest.santa, game.santas[rest.santa].at); }
  void operator()(const Held& held) const { add("held", held.santa, game.santas[held.santa].at); }
  void operator()(const Hit& hit) const {
    events.push_back({hit.by_rudolph ? "hit" : "bounce", hit.santa + 1, 0, game.rudolph, hit.to, hit.power});
  }
  void operator()(const Push& push) const { add("push", push.santa, push.to).other = push.by + 1; }

  /// It always follows the flight or the push that left the board.
  void operator()(const Out& /*out*/) const { events.back().type += "-out"; }

  FrameEvent& add(const char* type, int santa, Point to) const {
    return events.emplace_back(FrameEvent{type, santa + 1, 0, game.santas[santa].at, to});
  }

  const Position& game;
  std::vector<FrameEvent>& events;
};

Frame frame_of(const Position& game, std::vector<FrameEvent> events) {
  Frame frame{.turn = game.turn, .events = std::move(events), .pieces = {{.at = game.rudolph}}};
  for (const Santa& santa : game.santas) {
    frame.pieces.push_back({.id = static_cast<int>(frame.pieces.size()),
                            .at = santa.out() ? std::nullopt : std::optional(santa.at),
                            .score = santa.score,
                            .stunned = !santa.out() && santa.stunned_through > game.turn});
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

}  // namespace gridrun::rudolph
