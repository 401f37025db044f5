#include "batch/judge/hunter.hpp"

#include <algorithm>

#include "batch/judge/crash.hpp"
#include "batch/system/failure.hpp"
#include "core/sim/simulation.hpp"
#include "core/testgen/shrink.hpp"

namespace gridrun {

std::optional<Failing> Hunter::search() {
  const auto started = Clock::now();
  const auto deadline =
      started + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(search_.seconds));
  context_.progress.total = static_cast<std::int64_t>(search_.seconds);

  // The whole suite is tried however long it takes. After it come other seeds' suites, with random cases among them.
  for (std::uint64_t round = 0; round == 0 || Clock::now() < deadline; ++round) {
    const SuitePlan plan(game_, round == 0 ? search_.seed : Rng(search_.seed, round).next(),
                         round == 0 ? std::nullopt : std::optional(200));
    std::vector<AnySetup> setups(plan.count());
    context_.workers.for_each(setups.size(), [&](std::size_t i) { setups[i] = plan.make(static_cast<int>(i)); });
    std::ranges::stable_sort(setups, {}, extent_of);
    if (auto failing = first_failing(setups, std::nullopt, round == 0 ? Clock::time_point::max() : deadline)) {
      context_.progress.total = 0;
      return failing;
    }
    context_.progress.done = std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - started).count();
  }
  return std::nullopt;
}

CounterexampleRecord Hunter::explain(Failing failing) {
  // In games this chaotic, a small failure is more easily found afresh than shrunk from a large one.
  const std::vector<AnySetup> small = small_cases(failing.setup, search_.seed);
  shrink(failing);
  if (!is_small(failing.setup)) {
    std::vector<AnySetup> smaller = small;
    std::erase_if(smaller, [&](const AnySetup& setup) {
      return !is_small(setup) && extent_of(setup) >= extent_of(failing.setup);
    });
    if (auto fresh = first_failing(smaller, failing.result.verdict, deadline_after(0.15)))
      shrink(failing = std::move(*fresh));
  }

  const RunResult& run = failing.result;
  CounterexampleRecord found{.file = attempt_.file,
                             .input = std::make_shared<AnySetup>(failing.setup),
                             .expected = answer_to(failing.setup, context_.rules, context_.engine),
                             .got = run.got,
                             .verdict = run.verdict,
                             .situations = names_of(game_, situations_of(failing.setup)),
                             .notes = run.notes};
  const bool was_cut_short = run.verdict != Verdict::kWa && run.verdict != Verdict::kRe;
  for (const RunResult& again : run_all(std::vector(was_cut_short ? 1 : 3, failing.setup))) {
    found.varies = found.varies || again.verdict != run.verdict || (!was_cut_short && again.got != run.got);
  }
  if (run.verdict == Verdict::kRe) found.trace = diagnose_crash(attempt_, judge_, failing.setup, run.errors);
  if (found.varies) return found;
  if (run.verdict == Verdict::kWa) found.differing_turn = first_differing_turn(failing.setup);
  found.evidence = compare_situations(failing, small);
  return found;
}

Hunter::Clock::time_point Hunter::deadline_after(double share) const {
  constexpr double kLeastSeconds = 20;
  const std::chrono::duration<double> allowed(share * std::max(search_.seconds, kLeastSeconds));
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(allowed);
}

RunResult Hunter::run_once(const AnySetup& setup) {
  ++tried_;
  RunResult run = program_.try_on(setup, answer_to(setup, context_.rules, context_.engine));
  if (run.verdict == Verdict::kJe) throw Failure(run.notes.front());
  return run;
}

std::vector<RunResult> Hunter::run_all(std::span<const AnySetup> setups) {
  std::vector<RunResult> runs(setups.size());
  context_.workers.for_each(setups.size(), [&](std::size_t i) { runs[i] = run_once(setups[i]); });
  return runs;
}

std::optional<Failing> Hunter::first_failing(std::span<const AnySetup> setups, std::optional<Verdict> kind,
                                             Clock::time_point deadline) {
  std::vector<RunResult> runs(setups.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> found = false;
  const auto fails = [&](const RunResult& run) { return kind ? run.verdict == *kind : run.verdict != Verdict::kAc; };
  // Cases are begun in order and every one that is begun is finished, so none before a failure is skipped.
  context_.workers.for_each(
      std::min<std::size_t>(context_.workers.threads(), setups.size()), [&](std::size_t /*worker*/) {
        for (std::size_t i = 0; !found && Clock::now() < deadline && (i = next++) < setups.size();) {
          runs[i] = run_once(setups[i]);
          if (fails(runs[i])) found = true;
        }
      });
  if (!found) return std::nullopt;
  const auto first = std::ranges::find_if(runs, fails);
  return Failing{setups[first - runs.begin()], *first};
}

void Hunter::shrink(Failing& failing) {
  const Clock::time_point deadline = deadline_after(1.0 / 3);
  while (auto smaller = first_failing(smaller_cases(failing.setup), failing.result.verdict, deadline))
    failing = std::move(*smaller);
}

std::vector<SituationEvidence> Hunter::compare_situations(const Failing& failing, std::span<const AnySetup> small) {
  // Small cases reach few situations each, so that they tell one from another. Those near the failure add failures.
  std::vector<AnySetup> sample = smaller_cases(failing.setup);
  sample.resize(std::min<std::size_t>(sample.size(), 20));
  sample.insert(sample.end(), small.begin(), small.begin() + std::min<std::ptrdiff_t>(std::ssize(small), 400));

  const Situations own = situations_of(failing.setup);
  std::vector<SituationEvidence> evidence;
  for (const std::string_view name : situation_names(game_)) evidence.push_back({.name = std::string(name)});
  const auto count = [&](Situations reached, bool failed) {
    for (std::size_t i = 0; i < evidence.size(); ++i) {
      ++(failed ? evidence[i].failing : evidence[i].passing);
      if (reached[i]) ++(failed ? evidence[i].failing_with : evidence[i].passing_with);
    }
  };
  count(own, true);
  const Clock::time_point deadline = deadline_after(0.15);
  const std::size_t step = std::size_t{2} * context_.workers.threads();
  for (std::size_t first = 0; first < sample.size() && Clock::now() < deadline; first += step) {
    const std::span<const AnySetup> some = std::span(sample).subspan(first, std::min(step, sample.size() - first));
    const std::vector<RunResult> runs = run_all(some);
    for (std::size_t i = 0; i < some.size(); ++i) count(situations_of(some[i]), runs[i].verdict != Verdict::kAc);
  }

  // How much more of the failing inputs than of the passing ones reach it. With none passing, nothing is set apart.
  const auto gap = [](const SituationEvidence& one) {
    return one.passing == 0 ? 0
                            : static_cast<double>(one.failing_with) / one.failing -
                                  static_cast<double>(one.passing_with) / one.passing;
  };
  std::vector<SituationEvidence> best;
  for (std::size_t i = 0; i < evidence.size(); ++i) {
    if (own[i] && gap(evidence[i]) >= 0.2) best.push_back(evidence[i]);
  }
  std::ranges::stable_sort(best, std::greater(), gap);
  best.resize(std::min<std::size_t>(best.size(), 3));
  return best;
}

std::optional<int> Hunter::first_differing_turn(const AnySetup& setup) {
  const std::vector<AnySetup> prefixes = prefixes_of(setup);
  const std::optional<Failing> first = first_failing(prefixes, std::nullopt, deadline_after(0.15));
  if (!first) return std::nullopt;
  return static_cast<int>(std::ranges::find(prefixes, first->setup) - prefixes.begin()) + 1;
}

}  // namespace gridrun
