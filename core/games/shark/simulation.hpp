#pragma once

#include "core/games/shark/forecast.hpp"
#include "core/games/shark/reference.hpp"
#include "core/games/simulation.hpp"

namespace gridrun::shark {

struct Simulation {
  using Setup = shark::Setup;
  using Answer = shark::Answer;
  using Rulebook = shark::Rulebook;
  using Reference = shark::Reference;
  using Forecast = shark::Forecast;

  // engine.cpp
  static TurnCount run_engine(std::span<const Setup> setups, Judge judge, Isa isa, bool skip,
                              std::span<Answer> answers);
  // mistakes.cpp
  static std::span<const Mistake<Rulebook>> mistakes();
  // replay.cpp
  static Frame starting_frame(const Setup& setup);
  static void replay(const Setup& setup, const Rulebook& rules, const FrameSink& show);

  static Extent extent(const Setup& setup) { return {setup.size, setup.shark_count, setup.scent_life}; }
  static std::span<const int> numbers(const Answer& answer) { return {&answer.ending, answer.crashed ? 0U : 1U}; }
};

static_assert(GameSimulation<Simulation>);

}  // namespace gridrun::shark
