#pragma once

// GAME/games/LAYOUT/WORKLOAD: a batch of games from their setups to their answers, with the layout's shortcuts.

#include <fmt/format.h>

#include <memory>
#include <vector>

#include "bench/benchmarks.hpp"
#include "bench/checker.hpp"
#include "bench/measure.hpp"
#include "bench/workloads.hpp"

namespace gridrun::bench {

template <class Game>
class WholeGames {
 public:
  using Setup = typename Game::Setup;
  using Answer = typename Game::Answer;
  using Solve = void (*)(std::span<const Setup>, std::span<Answer>);

  WholeGames(std::string_view name, std::vector<Setup> setups) : name_(name), setups_(std::move(setups)) {}

  /// The user's cases, or else the game's workloads.
  static std::vector<std::shared_ptr<WholeGames>> all(const UserCases& cases) {
    constexpr int kGames = 512;  // about a batch of the product's
    std::vector<std::shared_ptr<WholeGames>> found;
    const auto add = [&](std::string_view name, std::vector<Setup> setups) {
      if (!setups.empty()) found.push_back(std::make_shared<WholeGames>(name, std::move(setups)));
    };
    if (cases) {
      add("inputs", setups_of_game<Setup>(*cases));
      return found;
    }
    for (const std::string_view name : workload_names()) {
      if (name.starts_with(Game::kName)) add(name, setups_of_game<Setup>(workload_cases(name, kGames)));
    }
    return found;
  }

  [[nodiscard]] const std::string& name() const { return name_; }

  void time(benchmark::State& bench, Solve solve, Checker<Game>& checker) {
    checker.check_small_games();
    while (right_.size() < setups_.size())
      right_.push_back(typename Game::Reference(setups_[right_.size()]).play_to_end());
    std::vector<Answer> answers(setups_.size());
    const double start = cpu_nanoseconds();
    for ([[maybe_unused]] auto iteration : bench) solve(setups_, answers);
    bench.counters["ns_per_game"] =
        (cpu_nanoseconds() - start) / static_cast<double>(bench.iterations() * std::ssize(setups_));
    for (std::size_t i = 0; i < setups_.size(); ++i) checker.expect(answers[i], right_[i], setups_[i]);
  }

 private:
  std::string name_;
  std::vector<Setup> setups_;
  std::vector<Answer> right_;  // made when first needed
};

}  // namespace gridrun::bench
