#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <vector>

#include "batch/judge/program.hpp"
#include "batch/runner/context.hpp"
#include "core/testgen/suite.hpp"

namespace gridrun {

struct Search {
  double seconds = 30;
  std::uint64_t seed = kDefaultSeed;
};

struct Failing {
  AnySetup setup;
  RunResult result;
};

/// The search for one program's smallest failing input.
class Hunter {
 public:
  Hunter(const Attempt& attempt, Program& program, const JudgeContext& judge, Game game, Search search,
         const Context& context)
      : attempt_(attempt), program_(program), judge_(judge), game_(game), search_(search), context_(context) {}

  /// The first input that fails: of the suite, and then of fresh cases until the time is up.
  std::optional<Failing> search();

  /// Shrinks an input that has failed, and gathers the evidence.
  CounterexampleRecord explain(Failing failing);

  [[nodiscard]] std::int64_t tried() const { return tried_; }

 private:
  using Clock = std::chrono::steady_clock;

  /// Each stage after the search gets a share of its time.
  [[nodiscard]] Clock::time_point deadline_after(double share) const;

  RunResult run_once(const AnySetup& setup);
  std::vector<RunResult> run_all(std::span<const AnySetup> setups);

  /// The earliest that fails, in the way `kind` if that is given; whatever the number of threads.
  std::optional<Failing> first_failing(std::span<const AnySetup> setups, std::optional<Verdict> kind,
                                       Clock::time_point deadline);

  void shrink(Failing& failing);
  std::vector<SituationEvidence> compare_situations(const Failing& failing, std::span<const AnySetup> small);
  std::optional<int> first_differing_turn(const AnySetup& setup);

  const Attempt& attempt_;
  Program& program_;
  const JudgeContext& judge_;
  Game game_;
  Search search_;
  const Context& context_;
  std::atomic<std::int64_t> tried_ = 0;
};

}  // namespace gridrun
