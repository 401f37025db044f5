#include "core/rudolph/game.hpp"
#include "core/sim/rudolph/reference.hpp"

namespace gridrun::rudolph {
namespace {

struct EventSink {
  void operator()(const Charge& charge) const {
    events.push_back({"charge", 0, charge.target + 1, charge.from, charge.to, charge.distance});
  }
  void operator()(const Step& step) const { events.push_back({"step", step.santa + 1, 0, step.from, step.to}); }
  void operator()(const Stay& stay) const { events.push_back({"stay", stay.santa + 1, 0, stay.at, stay.at}); }
  void operator()(const Rest& rest) const { events.push_back({"rest", rest.santa + 1, 0, rest.at, rest.at}); }
  void operator()(const Hit& hit) const {
    events.push_back({hit.by_rudolph ? "hit" : "bounce", hit.santa + 1, 0, hit.from, hit.to, hit.power});
  }
  void operator()(const Push& push) const {
    events.push_back({"push", push.santa + 1, push.by + 1, push.from, push.to});
  }

  /// It always follows the flight or the push that left the board.
  void operator()(const Out& /*out*/) const { events.back().type += "-out"; }

  std::vector<FrameEvent>& events;
};

Frame frame_of(const Reference& reference, const std::vector<Event>& events) {
  Frame frame{.turn = reference.turn(), .pieces = {{.at = reference.rudolph()}}};
  for (const Event& event : events) std::visit(EventSink{frame.events}, event);
  for (const Reference::Santa& santa : reference.santas()) {
    frame.pieces.push_back({.id = static_cast<int>(frame.pieces.size()),
                            .at = santa.out ? std::nullopt : std::optional(santa.at),
                            .score = santa.score,
                            .stunned = !santa.out && santa.stunned_through > reference.turn()});
  }
  return frame;
}

}  // namespace

void Game::replay(const Setup& setup, const FrameSink& show) {
  Reference reference(setup);
  show(frame_of(reference, {}));
  while (!reference.finished()) {
    const std::vector<Event>& events = reference.play_turn();
    show(frame_of(reference, events));
  }
}

}  // namespace gridrun::rudolph
