#include "core/games/games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/games/list.hpp"
#include "core/sim/isa.hpp"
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

const GameFacts& facts_of(Game game) { return *Games::kFacts[static_cast<int>(game)]; }

std::span<const std::string_view> game_names() {
  static const auto names = std::apply([](auto... game) { return std::array{name_of(game)...}; }, kGames);
  return names;
}

TurnCount solve(std::span<const rudolph::Setup> setups, const Rules& rules, EngineOptions options,
                std::span<rudolph::Answer> answers) {
  return solve_game<rudolph::Definition>(setups, rules, options, answers);
}

TurnCount solve(std::span<const shark::Setup> setups, const Rules& rules, EngineOptions options,
                std::span<shark::Answer> answers) {
  return solve_game<shark::Definition>(setups, rules, options, answers);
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
  Games::visit(game, [&](auto simulation) {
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
  Games::visit(setup, [&]<class S>(S, const auto& own) { S::replay(own, rulebook_for<S>(mistake), show); });
}

Frame starting_frame(const AnySetup& setup) {
  return Games::visit(setup, [](auto simulation, const auto& own) { return simulation.starting_frame(own); });
}

std::optional<int> first_turn_changed_by(std::string_view mistake, const AnySetup& setup) {
  const auto traces_by = [&](std::string_view rules) {
    std::vector<std::vector<int>> traces;
    replay(setup, rules, [&](const Frame& frame) { traces.push_back(trace_of(frame)); });
    return traces;
  };
  const std::vector<std::vector<int>> right = traces_by("");
  const std::vector<std::vector<int>> wrong = traces_by(mistake);
  if (right == wrong) return std::nullopt;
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
  return Games::visit(game, [&](auto simulation) { return message(simulation.mistakes()[mistake].topic); });
}

Extent extent_of(const AnySetup& setup) {
  return Games::visit(setup, [](auto simulation, const auto& own) { return simulation.extent(own); });
}

int turns_of(const AnySetup& setup, Judge judge) {
  return Games::visit(setup, [&]<class S>(S, const auto& own) {
    typename S::Answer answer;
    const TurnCount turns = solve_game<S>({&own, 1}, {judge}, {}, {&answer, 1});
    return static_cast<int>(turns.played + turns.skipped);
  });
}

int size_of(const AnySetup& setup, Judge judge) { return extent_of(setup).pieces * turns_of(setup, judge); }

std::span<const int> numbers_of(const AnyAnswer& answer) {
  return Games::visit(game_of(answer), [&]<class S>(S) { return S::numbers(std::get<typename S::Answer>(answer)); });
}

AnyAnswer placeholder_answer(const AnySetup& setup) {
  return Games::visit(setup, []<class S>(S, const auto& own) -> AnyAnswer {
    return S::answer_of(std::vector<int>(S::answer_size(own), -2));
  });
}

void SetupBatch::add(const AnySetup& setup) {
  games_.push_back(game_of(setup));
  std::visit(
      [&]<class Setup>(const Setup& own) {
        std::get<std::vector<Setup>>(setups_).push_back(own);
        bytes_ += sizeof own;
      },
      setup);
}

void SetupBatch::clear() {
  bytes_ = 0;
  games_.clear();
  std::apply([](auto&... setups) { (setups.clear(), ...); }, setups_);
}

AnySetup SetupBatch::operator[](std::size_t index) const {
  const auto place = std::ranges::count(std::span(games_).first(index), games_[index]);
  return Games::visit(games_[index],
                      [&]<class S>(S) -> AnySetup { return std::get<std::vector<typename S::Setup>>(setups_)[place]; });
}

TurnCount SetupBatch::solve(const Rules& rules, EngineOptions options, std::span<AnyAnswer> answers) const {
  TurnCount turns;
  for (const Game game : kGames) {
    Games::visit(game, [&]<class S>(S) {
      const auto& setups = std::get<std::vector<typename S::Setup>>(setups_);
      if (setups.empty()) return;
      std::vector<typename S::Answer> own(setups.size());
      turns += solve_game<S>(setups, rules, options, own);
      auto next = own.begin();
      for (std::size_t i = 0; i < size(); ++i) {
        if (games_[i] == game) answers[i] = std::move(*next++);
      }
    });
  }
  return turns;
}

AnySetup random_case(Game game, Rng& rng, int scale) {
  return Games::visit(game, [&](auto generator) -> AnySetup { return generator.random(rng, scale); });
}

AnySetup random_small_case(Game game, Rng& rng) {
  return Games::visit(game, [&](auto generator) -> AnySetup { return generator.random_small(rng); });
}

AnySetup random_setup(Game game, std::uint64_t seed, int scale) {
  if (scale < 0 || scale > kLargestScale) refuse_call("random_setup: expected a scale from 0 to 100");
  Rng rng(seed);
  return random_case(game, rng, scale);
}

Situations situations_of(const AnySetup& setup) {
  return Games::visit(setup, [](auto generator, const auto& own) { return generator.situations(own); });
}

Message title_of_situation(Game game, std::string_view name) {
  return message(std::string(name_of(game)).append(".title.").append(name));
}

std::vector<std::string> names_of(Game game, Situations situations) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < situation_names(game).size(); ++i) {
    if (situations[i]) names.emplace_back(situation_names(game)[i]);
  }
  return names;
}

}  // namespace gridrun
