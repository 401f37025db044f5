#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/games/rudolph/forecast.hpp"
#include "core/games/rudolph/reference.hpp"
#include "core/sim/definition.hpp"

namespace gridrun::rudolph {

/// core/sim/definition.hpp says what each member is for.
struct Definition {
  using Setup = rudolph::Setup;
  using Answer = rudolph::Answer;
  using Rulebook = rudolph::Rulebook;
  using Reference = rudolph::Reference;
  using Forecast = rudolph::Forecast;

  // facts.cpp
  static const GameFacts kFacts;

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

  static constexpr Game kGame = Game::kRudolph;
  static constexpr const char* kHeader = "N M P C D";
  static constexpr int kHeaderSize = 5;
  static constexpr int kLastRowSize = 3;

  // parser.hpp
  template <RowSource Rows>
  static bool parse(Rows& rows, Setup& setup);
  // format.cpp
  static Message describe_surplus(const Setup& setup);
  static Message describe_unwritable(const Setup& setup);
  static Setup without_unused(Setup setup);
  static void write(const Setup& setup, std::string& text);

  static int answer_size(const Setup& setup) { return setup.santa_count; }
  static Answer answer_of(std::span<const int> numbers) { return {{numbers.begin(), numbers.end()}, numbers.empty()}; }

  // situations.cpp
  static Situations situations(const Setup& setup);
  // generator.cpp
  static Setup random(Rng& rng, int scale);
  static std::vector<Goal> suite();
  static Setup propose(Rng& rng, int situation, int scale);

  // shrink.cpp
  static std::vector<Setup> simplifications(const Setup& setup);
  static Setup cut_down(const Setup& setup, int pieces, int turns);
  static Setup vary(Setup setup, Rng& rng);
  static Setup random_small(Rng& rng);
  static std::vector<Setup> prefixes(const Setup& setup);
};

extern template bool Definition::parse(TolerantRows&, Setup&);

}  // namespace gridrun::rudolph
