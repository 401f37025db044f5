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

/// The valid cases that count, whatever their claims.
std::vector<CaseProbe> probes_of(Results& checked) {
  std::vector<CaseProbe> probes;
  std::unordered_map<std::string_view, std::size_t> places;
  for (Submitter& submission : checked.submitters) {
    for (CheckedCase& one : submission.cases) {
      one.catches.emplace();
      if (one.excluded || one.error || one.verdict == Verdict::kJe) continue;
      const auto [place, added] = places.try_emplace(one.fingerprint, probes.size());
      if (added) probes.emplace_back();
      probes[place->second].cases.push_back(&one);
    }
  }
  return probes;
}

/// What became of one program.
struct TriedProgram {
  MistakeRecord record;
  std::vector<Verdict> verdicts;  // for each probe
};

TriedProgram try_program(Program& program, std::span<const Test> probes, std::span<const Test> given,
                         std::span<const Test> own_tests, const Context& context) {
  const std::string& name = program.attempt().file;
  const auto verdict_on = [&](const Test& test) {
    const RunResult run = program.result_on(test);
    if (run.verdict == Verdict::kJe && run.may_be_machine_fault) throw Failure(at_path(name, list_of(run.notes)));
    return run.verdict;
  };
  const auto fails = [&](const Test& test) {
    const Verdict verdict = verdict_on(test);
    if (verdict == Verdict::kJe)
      throw Failure(at_path(test.name, list_of({message("strength.not-judged"), literal(name)}, ": ")));
    return verdict != Verdict::kAc;
  };
  TriedProgram tried{{.name = name, .given = std::ranges::any_of(given, fails)}, std::vector<Verdict>(probes.size())};
  tried.record.reachable = tried.record.given || std::ranges::any_of(own_tests, fails);
  context.workers.for_each(probes.size(), [&](std::size_t i) {
    tried.verdicts[i] = verdict_on(probes[i]);
    ++context.progress.done;
  });
  program.close_sandboxes();
  return tried;
}

/// The solutions among some authors' sources. Helpers count only where an author has nothing else.
std::vector<const Attempt*> solutions_in(const Plan& authors) {
  std::vector<const Attempt*> attempts;
  const auto is_solution = [](const Attempt& one) { return one.reads_input && one.rank != Rank::kHelper; };
  for (const HandIn& author : authors.hand_ins) {
    const bool has_solution = std::ranges::any_of(author.attempts, is_solution);
    for (const Attempt& attempt : author.attempts) {
      const bool is_new = attempts.empty() || attempts.back()->file != attempt.file;
      if (is_new && (is_solution(attempt) || !has_solution)) attempts.push_back(&attempt);
    }
  }
  return attempts;
}

void try_programs_at(const WrongPrograms& options, Results& checked, std::span<CaseProbe> probes,
                     std::span<const Test> given, Problem& problem, const Context& context) {
  std::vector<std::string> hidden = options.hidden;
  hidden.push_back(options.path);
  ProgramPool pool(options.judge, problem.limits(), hidden, {}, context);
  // A wrong program need not print an answer, so no trial picks among them.
  ProgramRequest request = pool.request(problem.names());
  request.try_out = [](const Attempt& /*attempt*/) { return TrialOutcome::kCandidate; };
  const Plan authors = plan_programs({{options.path}, "", Course(), {}, context.workers.as_function()}, request);
  const std::vector<const Attempt*> attempts = solutions_in(authors);
  if (attempts.empty()) throw Failure(at_path(options.path, message("usage.no-program")));
  std::vector<std::unique_ptr<Program>> programs(attempts.size());
  context.workers.for_each(attempts.size(), [&](std::size_t i) { programs[i] = pool.take(*attempts[i]); });
  try_programs(programs, checked, probes, given, problem, context);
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
  for (int k = 1; k <= std::min(static_cast<double>(size), distance); ++k) {
    term *= 2 * (static_cast<double>(size) - k + 1) * (distance - k + 1) / (static_cast<double>(k) * k);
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

void try_programs(std::span<const std::unique_ptr<Program>> programs, Results& checked, std::span<CaseProbe> probes,
                  std::span<const Test> given, Problem& problem, const Context& context) {
  std::vector<Program*> built;
  std::uint64_t hash = 0;
  for (const std::unique_ptr<Program>& program : programs) {
    const std::string& name = program->attempt().file;
    if (program->verdict() == Verdict::kJe) throw Failure(at_path(name, list_of(program->notes())));
    if (program->verdict() == Verdict::kAc) {
      built.push_back(program.get());
    } else {
      checked.notes.push_back({.name = name, .path = name, .message = message("strength.does-not-build")});
    }
    hash = hash_of(name, hash);
    for (const auto& [file, source] : program->attempt().files) hash = hash_of(source, hash);
  }
  write_hash(hash, checked.start.mistakes_hash);

  const std::vector<Test> own_tests = problem.tests_within(checked.start);
  std::vector<Test> inputs;
  inputs.reserve(probes.size());
  for (const CaseProbe& probe : probes) inputs.push_back(problem.test_of(*probe.cases.front()));
  context.progress.total = std::ssize(probes) * std::ssize(built);
  std::vector<TriedProgram> tried(built.size());
  context.workers.for_each(
      built.size(), [&](std::size_t i) { tried[i] = try_program(*built[i], inputs, given, own_tests, context); });

  for (auto& [record, verdicts] : tried) {
    for (std::size_t i = 0; i < probes.size(); ++i) {
      if (verdicts[i] == Verdict::kJe) {
        probes[i].fault = message("strength.not-judged");
      } else if (verdicts[i] != Verdict::kAc) {
        probes[i].catches.push_back(record.name);
      }
    }
    record.game = checked.start.game;
    record.problem = checked.start.problem;
    checked.mistakes.push_back(std::move(record));
  }
  std::vector<Weighed> items;
  items.reserve(checked.mistakes.size());
  for (MistakeRecord& program : checked.mistakes) items.push_back({names_of_file(program.name), &program.weight});
  apply_weights(checked.start.weights, items, message("weight.program"));
}

void find_catches(Results& checked, std::span<const CheckedCase> given, const WrongPrograms& programs, Problem& problem,
                  const Context& context) {
  problem.exclude_unfit(checked);
  std::vector<Test> given_tests;
  for (const CheckedCase& one : given) {
    if (one.game == checked.start.game) given_tests.push_back(problem.test_of(one));
  }
  std::vector<CaseProbe> probes = probes_of(checked);
  context.progress.done = 0;
  context.progress.total = std::ssize(probes);
  if (programs.path.empty()) {
    problem.try_own_mistakes(checked, probes, given_tests);
  } else {
    try_programs_at(programs, checked, probes, given_tests, problem, context);
  }
  for (const CaseProbe& probe : probes) {
    for (CheckedCase* one : probe.cases) {
      if (probe.fault.empty()) {
        (is_good(*one, checked.start.require_answers) ? one->catches : one->would_catch) = probe.catches;
      } else {
        one->verdict = Verdict::kJe;
        one->notes.push_back(probe.fault);
      }
    }
  }
}

std::vector<Test> strongest_cases(const Results& checked, Problem& problem) {
  std::vector<std::pair<Test, const CheckedCase*>> cases;
  for (const Submitter& submission : checked.submitters) {
    for (const CheckedCase& one : submission.cases) {
      if (!one.catches->empty()) cases.emplace_back(problem.test_of(one), &one);
    }
  }
  std::ranges::stable_sort(cases, {}, [](const auto& one) { return one.first.extent; });

  std::unordered_map<std::string_view, int> numbers;
  std::vector<std::vector<int>> sets(cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    for (const std::string& name : *cases[i].second->catches)
      sets[i].push_back(numbers.try_emplace(name, numbers.size()).first->second);
  }
  std::vector<Test> strongest;
  for (const std::size_t place : small_cover(sets)) strongest.push_back(std::move(cases[place].first));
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
