#include "core/sim/rudolph/reference.hpp"

#include <algorithm>

namespace gridrun::rudolph {

Reference::Reference(const Setup& setup) : setup_(setup), rudolph_(setup.rudolph), santas_(setup.santa_count) {
  for (int santa = 0; santa < setup.santa_count; ++santa) santas_[santa].at = setup.santas[santa];
}

bool Reference::finished() const { return turn_ == setup_.turns || std::ranges::all_of(santas_, &Santa::out); }

const std::vector<Event>& Reference::play_turn() {
  ++turn_;
  events_.clear();
  charge();
  for (int santa = 0; santa < setup_.santa_count; ++santa) {
    if (!santas_[santa].out) walk(santa);
  }
  for (Santa& santa : santas_) {
    if (!santa.out) ++santa.score;
  }
  return events_;
}

Scores Reference::scores() const {
  Scores scores{};
  std::ranges::transform(santas_, scores.begin(), &Santa::score);
  return scores;
}

void Reference::charge() {
  std::vector<int> ranking;
  for (int santa = 0; santa < setup_.santa_count; ++santa) {
    if (!santas_[santa].out) ranking.push_back(santa);
  }
  std::ranges::sort(ranking, {}, [&](int santa) {
    const Point at = santas_[santa].at;
    return std::array{distance(at), -at.row, -at.column};
  });
  const int target = ranking.front();
  const Point aim = santas_[target].at;

  Decider decider = Decider::kDistance;
  if (ranking.size() > 1 && distance(santas_[ranking[1]].at) == distance(aim)) {
    decider = santas_[ranking[1]].at.row == aim.row ? Decider::kColumn : Decider::kRow;
  }
  const Point direction = step_towards(rudolph_, aim);
  events_.emplace_back(Charge{target, distance(aim), decider, stunned(target), rudolph_, rudolph_ + direction});

  rudolph_ = rudolph_ + direction;
  if (const auto victim = santa_at(rudolph_)) hit(*victim, direction, /*by_rudolph=*/true);
}

void Reference::walk(int santa) {
  if (stunned(santa)) {
    events_.emplace_back(Rest{santa, santas_[santa].at});
    return;
  }
  const Point from = santas_[santa].at;
  std::vector<Point> free;
  std::vector<Point> taken;
  for (const Point step : kSantaSteps) {
    if (on_board(from + step, setup_.size)) (santa_at(from + step) ? taken : free).push_back(from + step);
  }
  // Of equals, min_element keeps the first, and that is the order of kSantaSteps.
  const auto best = std::ranges::min_element(free, {}, [&](Point cell) { return distance(cell); });
  if (best == free.end() || distance(*best) >= distance(from)) {
    events_.emplace_back(Stay{santa, from, /*boxed_in=*/free.empty()});
    return;
  }
  const Point to = *best;
  const bool tie = std::ranges::count_if(free, [&](Point cell) { return distance(cell) == distance(to); }) > 1;
  const bool second_best = std::ranges::any_of(taken, [&](Point cell) { return distance(cell) < distance(to); });
  events_.emplace_back(Step{santa, from, to, tie, second_best});

  santas_[santa].at = to;
  if (to == rudolph_) hit(santa, from - to, /*by_rudolph=*/false);
}

void Reference::hit(int santa, Point direction, bool by_rudolph) {
  const int power = by_rudolph ? setup_.rudolph_power : setup_.santa_power;
  const Point landing = rudolph_ + direction * power;
  bool flies_over = false;
  for (int cells = 1; cells < power; ++cells) flies_over = flies_over || santa_at(rudolph_ + direction * cells);
  events_.emplace_back(Hit{santa, by_rudolph, power, rudolph_, landing, stunned(santa), flies_over});

  santas_[santa].score += power;
  santas_[santa].stunned_through = turn_ + 1;
  land(santa, landing, direction, /*pushed=*/false);
}

void Reference::land(int santa, Point cell, Point direction, bool pushed) {
  santas_[santa].at = cell;
  if (!on_board(cell, setup_.size)) {
    santas_[santa].out = true;
    events_.emplace_back(Out{santa, pushed});
  } else if (const auto other = santa_at(cell, /*except=*/santa)) {
    events_.emplace_back(Push{*other, santa, cell, cell + direction, stunned(*other)});
    land(*other, cell + direction, direction, /*pushed=*/true);
  }
}

std::optional<int> Reference::santa_at(Point cell, std::optional<int> except) const {
  for (int santa = 0; santa < setup_.santa_count; ++santa) {
    if (santas_[santa].at == cell && !santas_[santa].out && santa != except) return santa;
  }
  return std::nullopt;
}

}  // namespace gridrun::rudolph
