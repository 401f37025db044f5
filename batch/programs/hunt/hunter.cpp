#include "batch/programs/hunt/hunter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/programs/hunt/instrumented.hpp"
#include "batch/programs/own_names.hpp"
#include "batch/system/failure.hpp"
#include "core/games/games.hpp"
#include "core/testgen/mistake_search.hpp"
#include "core/text/encoding.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

/// Calls `body` for each index until it returns false. Indexes are begun in order, and every one that is begun is
/// finished, so those that are done are the first, whatever the number of threads. Returns how many they are.
std::size_t for_each_while(const Workers& workers, std::size_t count, const std::function<bool(std::size_t)>& body) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> going = true;
  workers.for_each(std::min<std::size_t>(workers.threads(), count), [&](std::size_t /*worker*/) {
    for (std::size_t i = 0; going && (i = next++) < count;) {
      if (!body(i)) going = false;
    }
  });
  return std::min<std::size_t>(next, count);
}

std::ptrdiff_t count_failures(std::span<const Trial> trials) { return std::ranges::count_if(trials, &Trial::failed); }

/// The commonest first, and of equals the one that was seen first.
std::vector<FailureKind> kinds_of_failure(std::span<const Trial> trials) {
  std::vector<FailureKind> kinds;
  for (const Trial& trial : trials) {
    if (trial.failed() && std::ranges::count(kinds, trial.kind()) == 0) kinds.push_back(trial.kind());
  }
  if (std::ranges::count(kinds, kPlainWrongAnswer) > 0)
    std::erase(kinds, FailureKind(Verdict::kWa, OutputFault::kOtherJudge));
  std::ranges::stable_sort(kinds, std::greater(),
                           [&](FailureKind kind) { return std::ranges::count(trials, kind, &Trial::kind); });
  return kinds;
}

bool was_cut_short(Verdict verdict) { return verdict != Verdict::kWa && verdict != Verdict::kRe; }

/// A mistake that the program agrees with on every input tells the turn, which may be before any score differs. One
/// that is merely possible tells nothing.
std::optional<int> earliest_known_turn(const CounterexampleRecord& found) {
  const std::optional<int> by_mistake =
      found.like_mistake.empty() ? std::nullopt : first_turn_changed_by(found.like_mistake, *found.input);
  return by_mistake && (!found.replay_turn || by_mistake < found.replay_turn) ? by_mistake : found.replay_turn;
}

std::vector<SourceListing> sources_of(const Attempt& attempt) {
  constexpr std::size_t kLongestSource = 200'000;
  std::vector<SourceListing> sources;
  sources.reserve(attempt.names.size());
  for (const auto& [working_name, name] : attempt.names)
    sources.push_back({name, excerpt(attempt.files.at(working_name), kLongestSource)});
  return sources;
}

}  // namespace

const SmallCases& HuntPlan::small_cases() const {
  std::call_once(small_drawn_, [&] { small_ = std::make_unique<SmallCases>(game, search.seed); });
  return *small_;
}

const std::vector<AnySetup>& HuntPlan::suite() const {
  std::call_once(suite_drawn_, [&] {
    const SuitePlan plan(game, search.seed);
    for (int i = 0; i < plan.count(); ++i) suite_.push_back(plan.make(i));
    std::ranges::stable_sort(suite_, {}, extent_of);
  });
  return suite_;
}

std::optional<Trial> Hunter::search() {
  const auto started = Clock::now();
  const auto deadline =
      started + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(plan_.search.seconds));
  context_.progress.total = static_cast<std::int64_t>(plan_.search.seconds);

  // The whole suite is tried however long it takes. After it come other seeds' suites, with random cases among them.
  std::optional<Trial> failing = first_failing(plan_.suite(), std::nullopt, Clock::time_point::max());
  for (std::uint64_t round = 1; !failing && Clock::now() < deadline; ++round) {
    context_.progress.done = std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - started).count();
    const SuitePlan plan(plan_.game, Rng(plan_.search.seed, round).next(), 200);
    std::vector<AnySetup> setups(plan.count());
    context_.workers.for_each(setups.size(), [&](std::size_t i) { setups[i] = plan.make(static_cast<int>(i)); });
    std::ranges::stable_sort(setups, {}, extent_of);
    failing = first_failing(setups, std::nullopt, deadline);
  }
  context_.progress.total = 0;
  return failing;
}

CounterexampleRecord Hunter::explain(std::vector<Trial> failures) {
  // The names are in the key since the record holds them.
  std::string key = fmt::format("{} {} {} ", plan_.search.seconds, plan_.search.seed,
                                fmt::join(attempt_.toolchain->debug_flags, " "));
  for (const Trial& failure : failures) key += to_string(failure.setup);
  for (const auto& [working_name, name] : attempt_.names) key += name + '\n';
  if (std::optional<CounterexampleRecord> kept = program_.cache().find_counterexample(key)) return std::move(*kept);

  // Small cases reach few situations each, so that they tell one from another. The suite has the large ones.
  constexpr std::size_t kSmallCases = 240;
  std::vector<AnySetup> small = plan_.small_cases().to_compare_with(failures.front().setup);
  small.resize(std::min(small.size(), kSmallCases));
  std::vector<Trial> survey = std::move(failures);
  for (std::vector<AnySetup> more : {small, plan_.suite()}) {
    std::erase_if(more, [&](const AnySetup& setup) { return std::ranges::count(survey, setup, &Trial::setup) > 0; });
    std::ranges::move(run_all(more, deadline_after(0.2)), std::back_inserter(survey));
  }

  const std::vector<FailureKind> kinds = kinds_of_failure(survey);
  CounterexampleRecord found = investigate(kinds.front(), survey);
  // A mistake that it agrees with on every input explains all of its failures.
  if (kinds.size() > 1 && found.like_mistake.empty() && !found.varies)
    found.also.push_back(investigate(kinds[1], survey));
  // A wrong answer is the program's own, whatever befell its other runs.
  if (found.verdict == Verdict::kWa || !program_.met_machine_fault()) program_.cache().keep_counterexample(key, found);
  return found;
}

CounterexampleRecord Hunter::investigate(FailureKind kind, std::span<const Trial> survey) {
  // In games this chaotic, a small failure is more easily found afresh than shrunk from a large one.
  Trial failing = std::ranges::min(
      survey, {}, [&](const Trial& one) { return std::pair(one.kind() != kind, extent_of(one.setup)); });
  std::vector<AnySetup> smaller = plan_.small_cases().to_compare_with(failing.setup);
  shrink(failing);
  if (!is_small(failing.setup)) {
    std::erase_if(smaller, [&](const AnySetup& setup) {
      return !is_small(setup) && extent_of(setup) >= extent_of(failing.setup);
    });
    if (auto fresh = first_failing(smaller, kind, deadline_after(0.15))) shrink(failing = std::move(*fresh));
  }

  const RunResult& run = failing.result;
  const std::string trace = trace_of(failing, attempt_, judge_);
  CounterexampleRecord found{.file = attempt_.file,
                             .input = std::make_shared<AnySetup>(failing.setup),
                             .expected = answer_to(failing.setup, context_.rules, context_.engine),
                             .got = run.got,
                             .verdict = run.verdict,
                             .situations = names_of(plan_.game, situations_of(failing.setup)),
                             .varies = varies(failing),
                             .trace = with_own_names(trace, attempt_),
                             .crash = run.verdict == Verdict::kRe ? innermost_place(trace, attempt_) : std::nullopt,
                             .notes = run.notes,
                             .output_fault = run.output_fault};
  if (!found.varies && !found.output_fault) {
    found.replay_turn = first_failing_turn(failing);
    if (run.verdict == Verdict::kWa) found.differing_turn = found.replay_turn;
    find_causes(failing, survey, found);
    found.replay_turn = earliest_known_turn(found);
  }
  found.sources = sources_of(attempt_);
  return found;
}

void Hunter::find_causes(const Trial& failing, std::span<const Trial> survey, CounterexampleRecord& found) {
  // A large case reaches nearly every situation, and so tells nothing of any.
  std::vector<Trial> sample{failing};
  std::vector<Trial> others;
  for (const Trial& trial : survey) {
    const bool is_telling = !trial.failed() || trial.kind() == failing.kind();
    const bool is_large = std::ranges::count(plan_.suite(), trial.setup) > 0;
    (is_telling && !is_large ? sample : others).push_back(trial);
  }
  add_variations(sample, /*first_alone=*/false);
  found.evidence = common_situations(sample);
  others.insert(others.end(), sample.begin(), sample.end());
  match_mistake(std::move(others), found);
  find_suspects(sample, found);
  if (!found.like_mistake.empty()) return;

  // It may have several faults. The shrunk input seldom shows more than one, and nor do those that are like it.
  std::vector<Trial> variants{failing};
  add_variations(variants, /*first_alone=*/true);
  found.possible_mistakes = possible_mistakes(variants, context_.rules.judge);
  if (!found.evidence.empty() || !found.suspects.empty()) return;
  found.evidence = common_situations(variants, /*are_variants=*/true);
  find_suspects(variants, found);
  found.from_variants = !found.evidence.empty() || !found.suspects.empty();
}

bool Hunter::varies(const Trial& failing) {
  const bool cut_short = was_cut_short(failing.result.verdict);
  return std::ranges::any_of(
      run_all(std::vector(cut_short ? 1 : 3, failing.setup), Clock::time_point::max()), [&](const Trial& again) {
        return again.result.verdict != failing.result.verdict || (!cut_short && again.result.got != failing.result.got);
      });
}

Hunter::Clock::time_point Hunter::deadline_after(double share) const {
  constexpr double kLeastSeconds = 20;
  const std::chrono::duration<double> allowed(share * std::max(plan_.search.seconds, kLeastSeconds));
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(allowed);
}

Trial Hunter::run_once(const AnySetup& setup) {
  ++tried_;
  RunResult run = program_.try_on(setup, answer_to(setup, context_.rules, context_.engine));
  if (run.verdict == Verdict::kJe) throw Failure(run.notes.front());
  return {setup, std::move(run)};
}

std::vector<Trial> Hunter::run_all(std::span<const AnySetup> setups, Clock::time_point deadline) {
  std::vector<Trial> trials(setups.size());
  trials.resize(for_each_while(context_.workers, setups.size(), [&](std::size_t i) {
    trials[i] = run_once(setups[i]);
    return Clock::now() < deadline;
  }));
  return trials;
}

std::optional<Trial> Hunter::first_failing(std::span<const AnySetup> setups, std::optional<FailureKind> kind,
                                           Clock::time_point deadline) {
  if (Clock::now() >= deadline) return std::nullopt;
  std::vector<RunResult> runs(setups.size());
  const auto fails = [&](const RunResult& run) { return kind ? kind_of(run) == *kind : run.verdict != Verdict::kAc; };
  runs.resize(for_each_while(context_.workers, setups.size(), [&](std::size_t i) {
    runs[i] = run_once(setups[i]).result;
    return !fails(runs[i]) && Clock::now() < deadline;
  }));
  const auto first = std::ranges::find_if(runs, fails);
  return first == runs.end() ? std::nullopt : std::optional(Trial{setups[first - runs.begin()], *first});
}

void Hunter::shrink(Trial& failing) {
  const Clock::time_point deadline = deadline_after(1.0 / 3);
  while (auto smaller = first_failing(smaller_cases(failing.setup), failing.kind(), deadline))
    failing = std::move(*smaller);
}

std::optional<int> Hunter::first_failing_turn(const Trial& failing) {
  const std::vector<AnySetup> prefixes = prefixes_of(failing.setup);
  const std::optional<Trial> first = first_failing(prefixes, failing.kind(), deadline_after(0.15));
  if (!first) return std::nullopt;
  return static_cast<int>(std::ranges::find(prefixes, first->setup) - prefixes.begin()) + 1;
}

/// Variations add failures where those are rare, and passing inputs that differ from them in little else.
void Hunter::add_variations(std::vector<Trial>& sample, bool first_alone) {
  constexpr int kEnoughFailures = 60;
  constexpr int kMostRounds = 16;
  constexpr int kVariationsPerRound = 16;
  Rng rng(plan_.search.seed);
  const Clock::time_point deadline = deadline_after(0.2);
  for (int round = 0; round < kMostRounds && count_failures(sample) < kEnoughFailures && Clock::now() < deadline;
       ++round) {
    std::vector<const AnySetup*> parents;
    for (const Trial& trial : std::span(sample).first(first_alone ? 1 : sample.size())) {
      if (trial.failed()) parents.push_back(&trial.setup);
    }
    std::vector<AnySetup> variations;
    for (int i = 0; i < kVariationsPerRound; ++i) {
      AnySetup setup = variation_of(*rng.draw(parents, 0), rng);
      // A small case has few that differ from it by one change.
      if (first_alone && rng.one_in(2)) setup = variation_of(setup, rng);
      if (std::ranges::count(sample, setup, &Trial::setup) + std::ranges::count(variations, setup) == 0)
        variations.push_back(setup);
    }
    for (Trial& trial : run_all(variations, deadline)) {
      if (!trial.failed() || trial.kind() == sample.front().kind()) sample.push_back(std::move(trial));
    }
  }
}

void Hunter::match_mistake(std::vector<Trial> trials, CounterexampleRecord& found) {
  const std::vector<std::string_view> catalogue = mistake_names(plan_.game);
  const Judge judge = context_.rules.judge;
  std::vector<std::string_view> candidates = catalogue;
  const auto rule_out_by = [&](std::span<const Trial> some) {
    std::erase_if(candidates, [&](std::string_view mistake) {
      return !std::ranges::all_of(some, [&](const Trial& trial) { return agrees_with(trial, mistake, judge); });
    });
  };
  rule_out_by(trials);

  const Clock::time_point deadline = deadline_after(0.3);
  Rng rng(plan_.search.seed);
  while (candidates.size() == 1 && count_failures(trials) < kLeastEvidence && Clock::now() < deadline) {
    const auto place = static_cast<int>(std::ranges::find(catalogue, candidates.front()) - catalogue.begin());
    const std::optional<AnySetup> catching = find_catching_case(plan_.game, rng, place, judge);
    if (!catching) break;
    if (std::ranges::count(trials, *catching, &Trial::setup) == 0)
      rule_out_by({&trials.emplace_back(run_once(*catching)), 1});
  }
  constexpr int kLeastTrials = 50;
  if (candidates.size() != 1 || count_failures(trials) < kLeastEvidence || std::ssize(trials) < kLeastTrials) return;
  found.like_mistake = candidates.front();
  found.agreed_on = static_cast<int>(trials.size());
  found.agreed_on_failing = static_cast<int>(count_failures(trials));
}

void Hunter::find_suspects(std::span<const Trial> trials, CounterexampleRecord& found) {
  if (was_cut_short(found.verdict) || count_failures(trials) < kLeastEvidence) return;
  const CoverageMeter meter(attempt_, judge_);
  if (!meter.works()) return;
  // Failing and passing runs take turns, so that a slow program has some of each by the deadline.
  constexpr std::size_t kMostFailing = 40;
  constexpr std::size_t kPassingPerFailing = 4;
  std::array<std::vector<const Trial*>, 2> by_failed;
  for (const Trial& trial : trials) by_failed[trial.failed() ? 1 : 0].push_back(&trial);
  std::vector<const Trial*> chosen;
  Rng rng(plan_.search.seed);
  for (std::size_t i = 0; i < kMostFailing * kPassingPerFailing; ++i) {
    if (i < by_failed[0].size()) chosen.push_back(rng.draw(by_failed[0], static_cast<int>(i)));
    if (i < std::min(by_failed[1].size(), kMostFailing)) chosen.push_back(rng.draw(by_failed[1], static_cast<int>(i)));
  }

  std::vector<Coverage> reached(chosen.size());
  const Clock::time_point deadline = deadline_after(0.3);
  for_each_while(context_.workers, chosen.size(), [&](std::size_t i) {
    reached[i] =
        meter.measure(chosen[i]->setup, answer_to(chosen[i]->setup, context_.rules), chosen[i]->result.verdict);
    return Clock::now() < deadline;
  });
  std::vector<Coverage> failing;
  std::vector<Coverage> passing;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    if (!reached[i].empty()) (chosen[i]->failed() ? failing : passing).push_back(std::move(reached[i]));
  }

  found.suspects = rank_lines(failing, passing);
  for (Suspect& suspect : found.suspects) suspect.file = attempt_.names.at(suspect.file);
}

}  // namespace gridrun
