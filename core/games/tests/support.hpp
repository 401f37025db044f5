#pragma once

#include <gtest/gtest.h>

#include <string>

#include "core/cases/case_reader.hpp"
#include "core/games/games.hpp"
#include "core/games/list.hpp"
#include "core/sim/isa.hpp"
#include "core/sim/rng.hpp"

namespace gridrun {

template <class Setup>
Setup setup_from(std::string_view text) {
  Case read;
  EXPECT_TRUE(CaseReader(text).next(read));
  return std::get<Setup>(read.setup);
}

/// A test that is run under each instruction set that the machine has.
class EachIsa : public testing::TestWithParam<Isa> {
 public:
  static auto available() { return testing::ValuesIn(available_isas().begin(), available_isas().end()); }
  static std::string name(const testing::TestParamInfo<Isa>& info) { return std::string(name_of(info.param)); }
};

/// Holds an engine to its game's reference, on random cases. `same` compares a `State` with the reference.
template <GameDefinition G, class State>
void expect_reference_after_every_turn(Isa isa, int cases, void (*play_through)(State&, int), auto same) {
  for (int seed = 0; seed < cases; ++seed) {
    Rng rng(seed);
    const typename G::Setup setup = G::random(rng, rng.mostly_small(0, kLargestScale));
    State state(setup);
    typename G::Reference reference(setup);
    while (!reference.finished()) {
      reference.play_turn();
      play_through(state, reference.turn());
      ASSERT_TRUE(same(state, reference)) << "after turn " << reference.turn() << " of\n" << to_string(setup);
    }
    ASSERT_TRUE(answer_to(setup, {}, {.isa = isa}) == AnyAnswer(reference.answer())) << to_string(setup);
  }
}

inline void PrintTo(Isa isa, std::ostream* out) { *out << name_of(isa); }  // NOLINT(readability-identifier-naming)

}  // namespace gridrun
