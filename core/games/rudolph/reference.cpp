#include "core/games/rudolph/reference.hpp"

namespace gridrun::rudolph {

Reference::Reference(const Setup& setup, WatchedRules<Rulebook> rules, Judge /*judge*/)
    : ReferenceBase(Position(setup), rules) {
  position_ = Position(rule<&Rulebook::read_input>());
}

/// The right rules have nothing for a Santa who is out, and most are out in most turns.
void Reference::for_each_santa(bool by_right_rule, auto visit) {
  const std::uint32_t all = (1U << position_.setup.santa_count) - 1;
  for_each_in(by_right_rule ? position_.santas_on_board() : all, visit);
}

[[gnu::flatten]] void Reference::advance() {
  ++position_.turn;
  charge();
  for_each_santa(is_plain<&Rulebook::walker>(), [&](int place) {
    if (const int santa = rule<&Rulebook::walker>(place); !position_.santas[santa].out()) walk(santa);
  });
  for_each_santa(is_plain<&Rulebook::points_for_turn>(),
                 [&](int santa) { position_.santas[santa].score += rule<&Rulebook::points_for_turn>(santa); });
}

void Reference::charge() {
  const int target = rule<&Rulebook::choose_target>();
  const Point direction = rule<&Rulebook::charge_direction>(target);
  announce(Charge{target, position_.rudolph + direction});
  position_.rudolph = position_.rudolph + direction;

  const std::optional<int> victim = position_.santa_at(position_.rudolph);
  if (victim && direction != Point{}) {
    throw_santa({.santa = *victim, .by_rudolph = true, .direction = direction, .power = position_.setup.rudolph_power});
  }
}

void Reference::walk(int santa) {
  if (!rule<&Rulebook::can_walk>(santa)) return announce(Rest{santa});
  const Point step = rule<&Rulebook::choose_step>(santa);
  if (step == kStay) return announce(Stay{santa});

  const Point to = position_.santas[santa].at + step;
  announce(Step{santa, to});
  if (to == position_.rudolph) {
    return throw_santa({.santa = santa, .by_rudolph = false, .direction = -step, .power = position_.setup.santa_power});
  }
  position_.santas[santa].stepped_in_turn = position_.turn;
  position_.santas[santa].stepped_from = position_.santas[santa].at;
  move(santa, to);
}

void Reference::throw_santa(Hit hit) {
  hit.to = rule<&Rulebook::flight_end>(hit);
  announce(hit);
  Santa& santa = position_.santas[hit.santa];
  santa.score += rule<&Rulebook::points_for_hit>(hit);
  santa.stunned_through = rule<&Rulebook::stunned_through>(hit);
  land({hit.santa, hit.to, hit.direction}, hit);
}

/// Ends a flight, and the chain of pushes that it starts.
void Reference::land(const Flight& flight, const Hit& hit) {
  const Landing landing = rule<&Rulebook::landing>(flight, hit);
  if (landing == Landing::kOut) {
    announce(Out{flight.santa, flight.pushed});
    position_.take_out(flight.santa);
    if (flight.pushed) position_.santas[flight.santa].pushed_out_to = flight.to;
    return;
  }
  if (landing == Landing::kHeld) return announce(Held{flight.santa});

  const std::optional<int> other = rule<&Rulebook::landed_on>(flight, hit);
  const BoardUpdate update = rule<&Rulebook::board_update>(flight, hit);
  if (!update.moves_santa) announce(Held{flight.santa});
  move(flight.santa, flight.to, update);
  if (!other) return;
  const Flight push = rule<&Rulebook::push>(*other, flight, hit);
  announce(Push{push.santa, flight.santa, push.to});
  position_.santas[push.santa] = rule<&Rulebook::after_push>(push.santa, hit);
  land(push, hit);
}

void Reference::move(int santa, Point to, BoardUpdate update) {
  Point& at = position_.santas[santa].at;
  if (update.clears_old_cell) position_.unmark(santa, at);
  if (update.marks_new_cell) position_.mark(santa, to);
  if (update.moves_santa) at = to;
}

}  // namespace gridrun::rudolph
