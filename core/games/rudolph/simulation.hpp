#pragma once

#include "core/games/rudolph/forecast.hpp"
#include "core/games/rudolph/reference.hpp"
#include "core/games/simulation.hpp"

namespace gridrun::rudolph {

struct Simulation {
  using Setup = rudolph::Setup;
  using Answer = rudolph::Answer;
  using Rulebook = rudolph::Rulebook;
  using Reference = rudolph::Reference;
  using Forecast = rudolph::Forecast;

  // engine.cpp
  static TurnCount run_engine(std::span<const Setup> setups, Judge judge, Isa isa, bool skip,
                              std::span<Answer> answers);
  // mistakes.cpp
  static std::span<const Mistake<Rulebook>> mistakes();
  // replay.cpp
  static Frame starting_frame(const Setup& setup);
  static void replay(const Setup& setup, const Rulebook& rules, const FrameSink& show);

  static Extent extent(const Setup& setup) { return {setup.size, setup.santa_count, setup.turns}; }
  static std::span<const int> numbers(const Answer& answer) { return answer.scores; }
};

static_assert(GameSimulation<Simulation>);

}  // namespace gridrun::rudolph
