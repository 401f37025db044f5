#pragma once

// One registration gives a layout every benchmark: the hot paths, the sweep, threads and whole games.
//
// A layout that only stores the grid or the pieces in another way is a game's ScalarLayout: see example_layout.cpp. One
// with another algorithm is a type with these static members, of which rudolph/textbook.hpp is a whole example:
//   Game    rudolph::Benched or shark::Benched
//   start(setup), before_priority(call), before_move(call), before_collision(call)    make a state, unmeasured
//   play(state, last_turn), priority(state, call), move(state, call), collide(state, call)    are measured
//   solve(setups, answers)    is measured, and plays whole games
//   snapshot(state)    is compared with the reference's
// rudolph/lanes.hpp shows one that holds several games in a state.

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "bench/benchmarks.hpp"
#include "bench/hot_paths.hpp"
#include "bench/sweep/sweep.hpp"
#include "bench/whole_games.hpp"

namespace gridrun::bench {

/// What all the layouts of a game are timed on.
template <class Game>
struct GameInputs {
  using Setup = typename Game::Setup;

  static const GameInputs& shared(const UserCases& cases) {
    static const GameInputs inputs(cases, with_turns(cases));
    return inputs;
  }

  Workloads<Game> sizes;
  std::shared_ptr<Pool<Game>> pool;
  std::vector<std::shared_ptr<WholeGames<Game>>> whole;

 private:
  GameInputs(const UserCases& cases, const std::optional<std::vector<Setup>>& played)
      : sizes(workloads_for<Game>(played)), pool(std::make_shared<Pool<Game>>(played)) {
    if (!counting()) whole = WholeGames<Game>::all(cases);
    const Size size = Game::kSweptSize;
    benchmark::AddCustomContext(fmt::format("{}/swept", Game::kName),
                                cases ? "inputs" : fmt::format("n{}_p{}", size.board, size.pieces));
    benchmark::AddCustomContext(fmt::format("{}/pieces", Game::kName), std::string(Game::kPieces));
  }

  static std::optional<std::vector<Setup>> with_turns(const UserCases& cases) {
    if (!cases) return std::nullopt;
    std::vector<Setup> own = setups_of_game<Setup>(*cases);
    if (const std::size_t settled = std::erase_if(own, std::not_fn(Game::has_turns)); settled > 0)
      fmt::print(stderr, "{} {} cases need no turn, and are left out of all but the whole games\n", settled,
                 Game::kName);
    return own;
  }
};

class Layouts {
 public:
  struct Entry {
    std::string_view game;
    std::string name;
    std::string about;
    std::function<void(const BenchOptions&)> register_benchmarks;
    bool is_product = false;  // `gridrun run` plays on it, on this processor
  };

  /// `name` is its part of each benchmark's name, and `about` its line in the tables' key.
  template <class Layout>
  void add(const std::string& name, const std::string& about) {
    entries.push_back(
        {Layout::Game::kName, name, about, [=](const BenchOptions& options) { register_all<Layout>(name, options); }});
  }

  /// A variant of a layout, of which only the turn is timed.
  template <class Layout>
  void add_turn(const std::string& name) {
    using Game = typename Layout::Game;
    entries.push_back({Game::kName, name, "", [=](const BenchOptions& options) {
                         if (options.only_sweeps) return;
                         const auto checker = checker_for<Layout>(name);
                         for (const auto& workload : GameInputs<Game>::shared(options.cases).sizes)
                           register_path<Layout, Path::kTurn>(name, checker, workload);
                       }});
  }

  std::vector<Entry> entries;

 private:
  template <class Layout, class Game = typename Layout::Game>
  static std::shared_ptr<Checker<Game>> checker_for(const std::string& name) {
    typename Checker<Game>::Start start;
    if constexpr (!HoldsSeveralGames<Layout>) {
      start = [](const typename Game::Setup& setup) {
        return [state = Layout::start(setup)](int turn) mutable {
          Layout::play(state, turn);
          return Layout::snapshot(state);
        };
      };
    }
    return std::make_shared<Checker<Game>>(name, start);
  }

  template <class Layout, class Game = typename Layout::Game>
  static void register_all(const std::string& name, const BenchOptions& options) {
    const GameInputs<Game>& inputs = GameInputs<Game>::shared(options.cases);
    const auto checker = checker_for<Layout>(name);
    for (const auto& games : inputs.whole) {
      add_benchmark(fmt::format("{}/games/{}/{}", Game::kName, name, games->name()),
                    [=](benchmark::State& bench) { games->time(bench, Layout::solve, *checker); });
    }
    if (!options.only_sweeps) {
      for (const auto& workload : inputs.sizes) {
        register_path<Layout, Path::kPriority>(name, checker, workload);
        register_path<Layout, Path::kMove>(name, checker, workload);
        register_path<Layout, Path::kCollision>(name, checker, workload);
        register_path<Layout, Path::kTurn>(name, checker, workload);
      }
    }
    if (!inputs.pool->empty() && (options.only_sweeps || !counting()))
      register_sweeps(swept<Layout>(name, inputs.pool, checker), options);
  }

  template <class Layout, class Game>
  static SweptLayout swept(const std::string& name, const std::shared_ptr<Pool<Game>>& pool,
                           const std::shared_ptr<Checker<Game>>& checker) {
    SweptLayout layout{.game = std::string(Game::kName), .name = name};
    if constexpr (HoldsSeveralGames<Layout>) {
      layout.games = Layout::live_games(*pool);
    } else {
      layout.games = std::make_shared<GamesInArray<Layout>>(*pool);
    }
    layout.prepare = [=] {
      if (!counting()) checker->check_small_games();
      pool->fill();
    };
    layout.expect = [=](std::size_t game, const Snapshot& own) {
      checker->expect(own, pool->after(game), pool->setup(game), pool->start(game) + 1 + kTimedRounds);
    };
    return layout;
  }
};

/// The layouts that are to be compared with the control and with gridrun's own. alternatives.cpp defines it for
/// gridrun-bench, and the file of `./dev bench --layout` does so in its place.
void add_layouts(Layouts& layouts);

// For each game: the control and the product's scalar layout, which come first; and those with vectors, which come
// last.
void add_rudolph_baselines(Layouts& first, Layouts& last);
void add_shark_baselines(Layouts& first, Layouts& last);

/// All of those, for the games that add_layouts() has one of. Throws std::invalid_argument for a name that cannot be
/// used.
void register_layouts(const BenchOptions& options);

}  // namespace gridrun::bench
