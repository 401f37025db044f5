#include "gridrun/solve.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/games/setup_batch.hpp"
#include "core/games/simulations.hpp"
#include "core/sim/isa.hpp"
#include "core/sim/trace.hpp"
#include "core/text/misuse.hpp"

namespace gridrun {
namespace {

template <GameSimulation S>
const typename S::Rulebook& rulebook_for(std::string_view mistake) {
  static constexpr typename S::Rulebook kRightRules;
  if (mistake.empty()) return kRightRules;
  const auto found = std::ranges::find(S::mistakes(), mistake, &Mistake<typename S::Rulebook>::name);
  if (found == S::mistakes().end()) refuse_call(fmt::format("the game has no mistake {}", mistake));
  return found->rules;
}

void require_equal_sizes(std::size_t setups, std::size_t answers) {
  if (setups != answers) refuse_call("solve: expected an answer for each setup");
}

/// The engine plays the right rules, and the reference plays a mistake.
template <GameSimulation S>
TurnCount solve_game(std::span<const typename S::Setup> setups, const Rules& rules, EngineOptions options,
                     std::span<typename S::Answer> answers) {
  require_equal_sizes(setups.size(), answers.size());
  const Isa isa = options.isa.value_or(best_isa());
  if (!is_available(isa)) refuse_call(fmt::format("solve: {} is not available here", name_of(isa)));
  if (rules.mistake.empty()) return S::run_engine(setups, rules.judge, isa, options.skip, answers);

  const auto& rulebook = rulebook_for<S>(rules.mistake);
  TurnCount turns;
  for (std::size_t i = 0; i < setups.size(); ++i) {
    typename S::Reference reference(setups[i], rulebook, rules.judge);
    answers[i] = reference.play_to_end();
    turns.played += reference.turn();
  }
  return turns;
}

}  // namespace

TurnCount solve(std::span<const rudolph::Setup> setups, const Rules& rules, EngineOptions options,
                std::span<rudolph::Answer> answers) {
  return solve_game<rudolph::Simulation>(setups, rules, options, answers);
}

TurnCount solve(std::span<const shark::Setup> setups, const Rules& rules, EngineOptions options,
                std::span<shark::Answer> answers) {
  return solve_game<shark::Simulation>(setups, rules, options, answers);
}

TurnCount solve(std::span<const AnySetup> setups, const Rules& rules, EngineOptions options,
                std::span<AnyAnswer> answers) {
  require_equal_sizes(setups.size(), answers.size());
  TurnCount turns;
  SetupBatch batch;
  for (const AnySetup& setup : setups) {
    batch.add(setup);
    if (!batch.full() && &setup != &setups.back()) continue;
    turns += batch.solve(rules, options, answers.first(batch.size()));
    answers = answers.subspan(batch.size());
    batch.clear();
  }
  return turns;
}

std::vector<std::string_view> mistake_names(Game game) {
  std::vector<std::string_view> names;
  Simulations::visit(game, [&](auto simulation) {
    for (const auto& mistake : simulation.mistakes()) names.push_back(mistake.name);
  });
  return names;
}

AnyAnswer answer_to(const AnySetup& setup, const Rules& rules, EngineOptions options) {
  AnyAnswer answer;
  solve({&setup, 1}, rules, options, {&answer, 1});
  return answer;
}

void replay(const AnySetup& setup, std::string_view mistake, const FrameSink& show) {
  Simulations::visit(setup, [&]<class S>(S, const auto& own) { S::replay(own, rulebook_for<S>(mistake), show); });
}

Frame starting_frame(const AnySetup& setup) {
  return Simulations::visit(setup, [](auto simulation, const auto& own) { return simulation.starting_frame(own); });
}

int first_turn_changed_by(std::string_view mistake, const AnySetup& setup) {
  const auto traces_by = [&](std::string_view rules) {
    std::vector<std::vector<int>> traces;
    replay(setup, rules, [&](const Frame& frame) { traces.push_back(trace_of(frame)); });
    return traces;
  };
  const std::vector<std::vector<int>> right = traces_by("");
  const std::vector<std::vector<int>> wrong = traces_by(mistake);
  return static_cast<int>(std::ranges::mismatch(right, wrong).in1 - right.begin());
}

Message title_of_mistake(Game game, std::string_view name) {
  const std::string key = fmt::format("title.{}.{}", name_of(game), name);
  return is_message_key(key) ? message(key) : literal(name);
}

Message describe_mistake(Game game, std::string_view name) {
  return message(fmt::format("mistake.{}.{}", name_of(game), name));
}

Message topic_of_mistake(Game game, int mistake) {
  return Simulations::visit(game, [&](auto simulation) { return message(simulation.mistakes()[mistake].topic); });
}

int focused_weight_of(Game game, int mistake) {
  // Real programs get chains wrong far more often than their share of the catalogue suggests.
  return topic_of_mistake(game, mistake).key == "topic.chain" ? 3 : 1;
}

Extent extent_of(const AnySetup& setup) {
  return Simulations::visit(setup, [](auto simulation, const auto& own) { return simulation.extent(own); });
}

int turns_of(const AnySetup& setup, Judge judge) {
  return Simulations::visit(setup, [&]<class S>(S, const auto& own) {
    typename S::Answer answer;
    const TurnCount turns = solve_game<S>({&own, 1}, {judge}, {}, {&answer, 1});
    return static_cast<int>(turns.played + turns.skipped);
  });
}

int size_of(const AnySetup& setup, Judge judge) { return extent_of(setup).pieces * turns_of(setup, judge); }

std::span<const int> numbers_of(const AnyAnswer& answer) {
  return Simulations::visit(game_of(answer),
                            [&]<class S>(S) { return S::numbers(std::get<typename S::Answer>(answer)); });
}

}  // namespace gridrun
