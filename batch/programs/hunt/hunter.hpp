#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "batch/programs/hunt/evidence.hpp"
#include "batch/programs/program.hpp"
#include "batch/run/context.hpp"
#include "core/testgen/shrink.hpp"
#include "core/testgen/suite.hpp"

namespace gridrun {

struct Search {
  double seconds = 30;
  std::uint64_t seed = kDefaultSeed;
};

/// What all the hunts of one command share. Any number of threads may use it.
class HuntPlan {
 public:
  HuntPlan(Game own_game, Search own_search) : game(own_game), search(own_search) {}

  // Each is drawn when it is first needed.
  [[nodiscard]] const SmallCases& small_cases() const;
  [[nodiscard]] const std::vector<AnySetup>& suite() const;

  const Game game;
  const Search search;

 private:
  mutable std::once_flag small_drawn_;
  mutable std::once_flag suite_drawn_;
  mutable std::unique_ptr<SmallCases> small_;
  mutable std::vector<AnySetup> suite_;
};

/// The search for one program's smallest failing input, and for the evidence that explains it.
class Hunter {
 public:
  Hunter(const Attempt& attempt, Program& program, const JudgeContext& judge, const HuntPlan& plan,
         const Context& context)
      : attempt_(attempt), program_(program), judge_(judge), plan_(plan), context_(context) {}

  /// The first input that fails: of the suite, and then of fresh cases until the time is up.
  std::optional<Trial> search();

  /// For each of the two commonest ways in which the program fails, shrinks an input and gathers the evidence; unless
  /// the cache has the result. `failures` are those that are known, of which there is at least one.
  CounterexampleRecord explain(std::vector<Trial> failures);

  [[nodiscard]] std::int64_t tried() const { return tried_; }

 private:
  using Clock = std::chrono::steady_clock;

  /// Each stage after the search gets a share of its time.
  [[nodiscard]] Clock::time_point deadline_after(double share) const;

  Trial run_once(const AnySetup& setup);
  /// Those that are begun by the deadline, which are the first.
  std::vector<Trial> run_all(std::span<const AnySetup> setups, Clock::time_point deadline);
  /// The earliest that fails, in the way `kind` if that is given; whatever the number of threads.
  std::optional<Trial> first_failing(std::span<const AnySetup> setups, std::optional<FailureKind> kind,
                                     Clock::time_point deadline);

  /// `survey` has every trial so far, of which some are failures of this kind.
  CounterexampleRecord investigate(FailureKind kind, std::span<const Trial> survey);
  void shrink(Trial& failing);
  [[nodiscard]] bool varies(const Trial& failing);
  std::optional<int> first_failing_turn(const Trial& failing);
  /// Adds variations of the sample's failing inputs, or with `first_alone` of its first, until it has enough failures.
  void add_variations(std::vector<Trial>& sample, bool first_alone);
  void find_causes(const Trial& failing, std::span<const Trial> survey, CounterexampleRecord& found);
  void match_mistake(std::vector<Trial> trials, CounterexampleRecord& found);
  void find_suspects(std::span<const Trial> trials, CounterexampleRecord& found);

  const Attempt& attempt_;
  Program& program_;
  const JudgeContext& judge_;
  const HuntPlan& plan_;
  const Context& context_;
  std::atomic<std::int64_t> tried_ = 0;
};

}  // namespace gridrun
