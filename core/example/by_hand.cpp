// Builds a case of each game, validates it, and prints its answer.

#include <gridrun/parse.hpp>
#include <gridrun/solve.hpp>
#include <iostream>
#include <vector>

int main() {
  using namespace gridrun;
  const rudolph::Setup santas{.size = 3,
                              .turns = 1,
                              .santa_count = 2,
                              .rudolph_power = 1,
                              .santa_power = 1,
                              .rudolph = {3, 3},
                              .santas = {{{2, 2}, {1, 1}}},
                              .listed = {0, 1}};

  shark::Setup sharks{.size = 2, .shark_count = 2, .scent_life = 1};
  sharks.sharks[0] = {.row = 1, .column = 1};
  sharks.sharks[1] = {.row = 2, .column = 2};
  sharks.sharks[0].priorities.fill(shark::priority_index({4, 3, 1, 2}));
  sharks.sharks[1].priorities.fill(shark::priority_index({1, 2, 3, 4}));

  const std::vector<AnySetup> setups{santas, sharks};
  for (const AnySetup& setup : setups) {
    if (const auto fault = validate(setup)) {
      std::cerr << *fault << '\n';
      return 1;
    }
  }
  std::vector<AnyAnswer> answers(setups.size());
  solve(setups, Rules{}, EngineOptions{.isa = available_isas().back()}, answers);
  for (const AnyAnswer& answer : answers) std::cout << to_string(answer) << '\n';
}
