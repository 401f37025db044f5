#include "batch/grading/catches.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <unordered_map>

#include "batch/grading/class_cases.hpp"
#include "batch/grading/program_pool.hpp"
#include "batch/grading/scores.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/checked_file.hpp"
#include "core/games/catches.hpp"
#include "core/games/games.hpp"
#include "core/testgen/mistake_search.hpp"
#include "core/text/hash.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

/// A case that is tried once, however many have handed it in.
struct CaseProbe {
  const AnySetup* setup = nullptr;
  const AnyAnswer* answer = nullptr;
  std::vector<CheckedCase*> cases;
  std::vector<std::string> catches;
};

/// The valid cases that count, whatever their claims. Those of another game, or out of bounds, are excluded here.
std::vector<CaseProbe> probes_of(Results& checked) {
  const StartRecord& start = checked.start;
  std::vector<CaseProbe> probes;
  std::unordered_map<std::string_view, std::size_t> places;
  for (Submitter& submission : checked.submitters) {
    for (CheckedCase& one : submission.cases) {
      one.catches.emplace();
      if (one.excluded || one.error) continue;
      one.excluded = exclusion_by_content(*one.input, *start.game, {start.max_pieces, start.max_turns}, start.judge);
      if (one.excluded) continue;
      const auto [place, added] = places.try_emplace(one.fingerprint, probes.size());
      if (added) probes.push_back({one.input.get(), &*one.answer});
      probes[place->second].cases.push_back(&one);
    }
  }
  return probes;
}

void weigh_catalogue(Results& checked) {
  std::vector<Weighed> items;
  std::vector<Message> topics;
  for (MistakeRecord& mistake : checked.mistakes) {
    const std::string topic = mistake.topic.key.substr(mistake.topic.key.find('.') + 1);
    if (checked.start.scoring == Scoring::kFocused && topic == facts_of(mistake.game).common_topic)
      mistake.weight = kCommonMistakeWeight;
    items.push_back(
        {{mistake.name, topic, mistake.topic.key, render(mistake.topic), render(mistake.topic, Language::kKorean)},
         &mistake.weight});
    if (topics.empty() || topics.back().text != topic) topics.push_back(literal(topic));
  }
  apply_weights(checked.start.weights, items, message("weight.mistake-or-topic", list_of(topics, ", ")));
}

void try_catalogue(Results& checked, std::span<CaseProbe> probes, std::span<const TestCase> given, CaseBounds bounds,
                   const Context& context) {
  const Game game = *checked.start.game;
  const Judge judge = checked.start.judge;
  checked.mistakes = catalogue_records(game);
  weigh_catalogue(checked);
  std::vector<int> least_sizes;
  context.workers.for_each(probes.size() + 1, [&](std::size_t task) {
    if (task == 0) {
      least_sizes = least_sizes_within(game, bounds, judge);
      return;
    }
    probes[task - 1].catches = names_of(game, mistakes_caught_by(*probes[task - 1].setup, judge));
    ++context.progress.done;
  });
  MistakeSet caught_by_given;
  for (const TestCase& test : given) caught_by_given |= mistakes_caught_by(test.setup, judge);

  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < checked.mistakes.size(); ++i) {
    checked.mistakes[i].reachable = least_sizes[i] > 0;
    if (checked.start.scoring == Scoring::kFocused) checked.mistakes[i].least_size = least_sizes[i];
    checked.mistakes[i].given = caught_by_given[i];
    hash = hash_of(checked.mistakes[i].name, hash);
  }
  write_hash(hash, checked.start.mistakes_hash);
}

/// What became of one program.
struct TriedProgram {
  std::optional<MistakeRecord> record;  // none if it does not build
  std::vector<char> fails;              // for each probe
};

TriedProgram try_program(const Attempt& attempt, const JudgeContext& judge, std::span<const CaseProbe> probes,
                         std::span<const TestCase> given, std::span<const TestCase> built_in, const Context& context) {
  Program program(attempt, judge);
  if (program.verdict() == Verdict::kJe) throw Failure(at_path(attempt.file, list_of(program.notes())));
  if (program.verdict() != Verdict::kAc) return {};
  const auto fails = [&](const AnySetup& setup, const AnyAnswer& answer) {
    const RunResult run = program.try_on(setup, answer);
    if (run.verdict == Verdict::kJe) throw Failure(at_path(attempt.file, list_of(run.notes)));
    return run.verdict != Verdict::kAc;
  };
  const auto fails_test = [&](const TestCase& test) { return fails(test.setup, test.answer); };

  TriedProgram tried{MistakeRecord{.name = attempt.file, .given = std::ranges::any_of(given, fails_test)}};
  tried.record->reachable = tried.record->given || std::ranges::any_of(built_in, fails_test);
  tried.fails.resize(probes.size());
  context.workers.for_each(probes.size(), [&](std::size_t i) {
    tried.fails[i] = static_cast<char>(fails(*probes[i].setup, *probes[i].answer));
    ++context.progress.done;
  });
  return tried;
}

void try_programs(Results& checked, std::span<CaseProbe> probes, std::span<const TestCase> given, CaseBounds bounds,
                  const WrongPrograms& options, const Context& context) {
  const Game game = *checked.start.game;
  std::vector<std::string> hidden = options.hidden;
  hidden.push_back(options.path);
  ProgramPool pool(options.judge, hidden, {}, context);
  // A wrong program need not print an answer, so no trial picks among them.
  ProgramRequest request = pool.request(game);
  request.try_out = [](const Attempt& /*attempt*/) { return TrialOutcome::kCandidate; };
  const Plan authors = plan_programs({{options.path}, "", Course(), {}, context.workers.as_function()}, request);
  std::vector<Attempt> attempts;
  for (const HandIn& author : authors.hand_ins) {
    std::vector<Attempt> own = author.attempts;
    const auto is_solution = [](const Attempt& one) { return one.reads_input && one.rank != Rank::kHelper; };
    if (std::ranges::any_of(own, is_solution)) std::erase_if(own, std::not_fn(is_solution));
    for (Attempt& attempt : own) {
      if (attempts.empty() || attempts.back().file != attempt.file) attempts.push_back(std::move(attempt));
    }
  }
  if (attempts.empty()) throw Failure(at_path(options.path, message("usage.no-program")));

  const SuitePlan plan(game, kDefaultSeed);
  std::vector<TestCase> built_in = generate_suite(plan, 0, plan.count(), context);
  std::erase_if(built_in, [&](const TestCase& test) { return !bounds.admit(test.setup, checked.start.judge); });
  context.progress.total = std::ssize(probes) * std::ssize(attempts);
  std::vector<TriedProgram> tried(attempts.size());
  context.workers.for_each(attempts.size(), [&](std::size_t i) {
    tried[i] = try_program(attempts[i], pool.judge(), probes, given, built_in, context);
  });

  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    const std::string& name = attempts[i].file;
    hash = hash_of(name, hash);
    for (const auto& [file, source] : attempts[i].files) hash = hash_of(source, hash);
    if (!tried[i].record) {
      checked.notes.push_back({.name = name, .path = name, .message = message("strength.does-not-build")});
      continue;
    }
    checked.mistakes.emplace_back(std::move(*tried[i].record)).game = game;
    for (std::size_t probe = 0; probe < probes.size(); ++probe) {
      if (tried[i].fails[probe] != 0) probes[probe].catches.push_back(name);
    }
  }
  write_hash(hash, checked.start.mistakes_hash);

  std::vector<Weighed> items;
  items.reserve(checked.mistakes.size());
  for (MistakeRecord& program : checked.mistakes) items.push_back({names_of_file(program.name), &program.weight});
  apply_weights(checked.start.weights, items, message("weight.program"));
}

constexpr double kUnlikely = 0.1;
constexpr std::size_t kMostSuggested = 3;
constexpr std::size_t kMostExamined = 50;  // of one submitter's claims, since each costs a game for every mistake

/// The sum of the differences between the numbers. A crash is near to nothing.
double distance_between(const AnyAnswer& wrong, const AnyAnswer& right) {
  const std::span<const int> numbers = numbers_of(wrong);
  double distance = numbers.empty() ? HUGE_VAL : 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) distance += std::abs(numbers[i] - numbers_of(right)[i]);
  return distance;
}

/// How many other answers of `size` numbers lie within `distance` of one. Those that differ in k numbers make a term.
double answers_within(std::size_t size, double distance) {
  double count = 0;
  double term = 1;
  for (double k = 1; k <= static_cast<double>(size) && k <= distance; ++k) {
    term *= 2 * (static_cast<double>(size) - k + 1) * (distance - k + 1) / (k * k);
    count += term;
  }
  return count;
}

struct ClaimMatch {
  CheckedCase* one = nullptr;
  std::vector<std::string> mistakes;  // that give the claim
  double chance = 1;                  // that a slip no larger than the claim's would equal some mistake's answer
};

ClaimMatch match_claim(CheckedCase& one, Judge judge) {
  ClaimMatch match{&one};
  std::map<std::string, double> distances;  // of each wrong answer
  for (std::string& mistake : names_of(*one.game, mistakes_caught_by(*one.input, judge))) {
    const AnyAnswer wrong = answer_to(*one.input, {judge, mistake});
    const std::string text = to_string(wrong);
    distances[text] = distance_between(wrong, *one.answer);
    if (text == one.claimed && !numbers_of(wrong).empty()) match.mistakes.push_back(std::move(mistake));
  }
  // No distance from what anyone would guess means anything.
  const std::string_view guess = facts_of(*one.game).easy_guess;
  if (match.mistakes.empty() || one.claimed == guess || to_string(*one.answer) == guess) return match;
  const double distance = distances[*one.claimed];
  const auto as_near = std::ranges::count_if(distances, [&](const auto& other) { return other.second <= distance; });
  match.chance = static_cast<double>(as_near) / answers_within(numbers_of(*one.answer).size(), distance);
  return match;
}

}  // namespace

void find_catches(Results& checked, std::span<const TestCase> given, const WrongPrograms& programs,
                  const Context& context) {
  StartRecord& start = checked.start;
  start.game = game_of_class(checked);
  if (!start.game) throw Failure("usage.games-tie");
  std::vector<TestCase> given_of_game;
  std::ranges::copy_if(given, std::back_inserter(given_of_game),
                       [&](const TestCase& test) { return game_of(test.setup) == start.game; });

  const CaseBounds bounds{start.max_pieces, start.max_turns};
  std::vector<CaseProbe> probes = probes_of(checked);
  context.progress.done = 0;
  context.progress.total = std::ssize(probes);
  if (programs.path.empty()) {
    try_catalogue(checked, probes, given_of_game, bounds, context);
  } else {
    try_programs(checked, probes, given_of_game, bounds, programs, context);
  }
  for (const CaseProbe& probe : probes) {
    const int size = start.scoring == Scoring::kFocused ? size_of(*probe.setup, start.judge) : 0;
    for (CheckedCase* one : probe.cases) {
      (is_good(*one, start.require_answers) ? one->catches : one->would_catch) = probe.catches;
      one->size = size;
    }
  }
}

std::vector<const CheckedCase*> strongest_cases(const Results& checked) {
  std::vector<const CheckedCase*> cases;
  for (const Submitter& submission : checked.submitters) {
    for (const CheckedCase& one : submission.cases) {
      if (!one.catches->empty()) cases.push_back(&one);
    }
  }
  std::ranges::stable_sort(cases, {}, [](const CheckedCase* one) { return extent_of(*one->input); });

  std::unordered_map<std::string_view, int> numbers;
  std::vector<std::vector<int>> sets(cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    for (const std::string& name : *cases[i]->catches)
      sets[i].push_back(numbers.try_emplace(name, numbers.size()).first->second);
  }
  std::vector<const CheckedCase*> strongest;
  for (const std::size_t place : small_cover(sets)) strongest.push_back(cases[place]);
  return strongest;
}

void suggest_mistakes(Submitter& submission, Judge judge) {
  std::vector<ClaimMatch> matches;
  for (CheckedCase& one : submission.cases) {
    if (one.verdict == Verdict::kWa && one.input && matches.size() < kMostExamined)
      matches.push_back(match_claim(one, judge));
  }
  // Different cases that agree on a mistake are evidence together.
  std::map<std::string, double> chances;
  std::set<std::string_view> seen;
  for (const ClaimMatch& match : matches) {
    if (!seen.insert(match.one->fingerprint).second) continue;
    for (const std::string& mistake : match.mistakes) chances.try_emplace(mistake, 1).first->second *= match.chance;
  }
  for (ClaimMatch& match : matches) {
    std::erase_if(match.mistakes, [&](const std::string& mistake) {
      return !chances.contains(mistake) || chances[mistake] > kUnlikely;
    });
    if (match.mistakes.size() > kMostSuggested) continue;
    for (const std::string& mistake : match.mistakes) {
      match.one->notes.push_back(message("check.like-mistake", mistake, describe_mistake(*match.one->game, mistake)));
    }
  }
}

}  // namespace gridrun
