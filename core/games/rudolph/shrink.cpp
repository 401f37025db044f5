#include <numeric>

#include "core/games/rudolph/definition.hpp"
#include "core/games/rudolph/generator.hpp"
#include "core/games/rudolph/reference.hpp"
#include "core/sim/simplify.hpp"

namespace gridrun::rudolph {
namespace {

/// The others keep their order, both by id and in the input.
template <class Keep>
Setup with_only(const Setup& setup, Keep keep) {
  Setup fewer = setup;
  fewer.santa_count = 0;
  std::array<int, kMaxSantas> renamed{};
  for (int santa = 0; santa < setup.santa_count; ++santa) {
    if (keep(santa)) fewer.santas[renamed[santa] = fewer.santa_count++] = setup.santas[santa];
  }
  int line = 0;
  for (const int santa : std::span(setup.listed).first(setup.santa_count)) {
    if (keep(santa)) fewer.listed[line++] = static_cast<std::uint8_t>(renamed[santa]);
  }
  return fewer;
}

/// The same game, begun `turns` later. Stuns and scores are lost, so it is only a likely way to keep a failure.
Setup begun_later(Setup setup, int turns) {
  Reference reference(setup);
  while (reference.turn() < turns && !reference.finished()) reference.play_turn();
  setup.turns -= turns;
  const Position& game = reference.position();
  setup.rudolph = game.rudolph;
  std::ranges::transform(game.santas, setup.santas.begin(), &Santa::at);
  return with_only(setup, [&](int santa) { return !game.santas[santa].out(); });
}

Setup with_cut(Setup setup, Cut cut) {
  setup.size -= cut.width;
  setup.rudolph_power = std::min(setup.rudolph_power, setup.size);
  setup.santa_power = std::min(setup.santa_power, setup.size);
  setup.rudolph = cut.moved(setup.rudolph);
  for (Point& santa : setup.santas) santa = cut.moved(santa);
  return setup;
}

}  // namespace

std::vector<Setup> Definition::simplifications(const Setup& setup) {
  std::vector<Setup> simpler;
  const auto lower = [&](int Setup::* number) {
    for (const int value : lower_values(setup.*number, 1)) simpler.emplace_back(setup).*number = value;
  };
  lower(&Setup::turns);
  for (const int left : lower_values(setup.turns, 1)) simpler.push_back(begun_later(setup, setup.turns - left));
  for (const auto& run : runs_to_remove(setup.santa_count)) {
    simpler.push_back(with_only(setup, [&](int santa) { return santa < run.first || santa >= run.second; }));
  }
  for (const Cut cut : cuts_of(setup.size, kMinSize)) simpler.push_back(with_cut(setup, cut));
  lower(&Setup::rudolph_power);
  lower(&Setup::santa_power);
  Setup& in_order = simpler.emplace_back(setup);
  std::iota(in_order.listed.begin(), in_order.listed.end(), 0);
  return simpler;
}

Setup Definition::cut_down(const Setup& setup, int pieces, int turns) {
  Setup fewer = with_only(setup, [&](int santa) { return santa < pieces; });
  fewer.turns = std::min(setup.turns, turns);
  return fewer;
}

Setup Definition::vary(Setup setup, Rng& rng) {
  const int santa = rng.between(0, setup.santa_count - 1);
  const int other = rng.between(0, setup.santa_count - 1);
  switch (rng.between(0, 7)) {
    case 0: setup.rudolph = varied_cell(setup.rudolph, setup.size, rng); break;
    case 1: setup.rudolph_power = rng.mostly_small(1, setup.size); break;
    case 2: setup.santa_power = rng.mostly_small(1, setup.size); break;
    case 3: setup.turns += rng.between(-2, 2); break;
    case 4: setup.size += rng.between(-1, 1); break;
    case 5: std::swap(setup.santas[santa], setup.santas[other]); break;
    default: setup.santas[santa] = varied_cell(setup.santas[santa], setup.size, rng);
  }
  return setup;
}

Setup Definition::random_small(Rng& rng) {
  const int size = rng.between(kMinSize, kSmallSide);
  const int santa_count = std::min(rng.between(1, kFewPieces + 2), kFewPieces);
  return random_setup(rng, {size, rng.between(1, 10), santa_count, rng.mostly_small(1, size), rng.mostly_small(1, size),
                            rng.one_in(2) ? 2 : 0});
}

std::vector<Setup> Definition::prefixes(const Setup& setup) {
  std::vector<Setup> shorter(setup.turns, setup);
  for (int turns = 1; turns <= setup.turns; ++turns) shorter[turns - 1].turns = turns;
  return shorter;
}

}  // namespace gridrun::rudolph
