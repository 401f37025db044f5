#include "batch/judge/program_choice.hpp"

#include <algorithm>
#include <map>

#include "batch/intake/names.hpp"
#include "core/sim/simulation.hpp"

namespace gridrun {
namespace {

enum class Outcome : std::uint8_t {
  kNotTried,  // it reads no input
  kSilent,    // it ends well and prints nothing, as a module does
  kOtherOutput,
  kFails,  // to build, or to end well
  kCandidate,
};

struct Probe {
  const Attempt* attempt = nullptr;
  Outcome outcome = Outcome::kNotTried;
  std::unique_ptr<Program> program;
};

bool is_part_of(const Attempt& part, const Attempt& whole) {
  return std::ranges::count(std::span(whole.originals).subspan(1), part.originals.front()) > 0;
}

std::vector<const TestCase*> smallest_of(std::span<const TestCase> tests) {
  constexpr std::size_t kTestsTried = 3;
  std::vector<const TestCase*> smallest;
  for (const TestCase& test : tests) smallest.push_back(&test);
  std::ranges::stable_sort(smallest, {}, [](const TestCase* test) { return extent_of(test->setup); });
  smallest.resize(std::min(smallest.size(), kTestsTried));
  return smallest;
}

Outcome try_program(Program& program, std::span<const TestCase* const> tests) {
  // A fault of gridrun's own must not pass the choice to another program.
  if (program.verdict() != Verdict::kAc)
    return program.verdict() == Verdict::kJe ? Outcome::kCandidate : Outcome::kFails;
  Outcome outcome = Outcome::kSilent;
  for (const TestCase* test : tests) {
    const RunResult run = program.result_on(test->setup, test->answer);
    if (run.has_answer_shape || run.verdict == Verdict::kJe) return Outcome::kCandidate;
    if (run.verdict != Verdict::kWa) outcome = Outcome::kFails;
    if (!run.got.empty()) outcome = std::max(outcome, Outcome::kOtherOutput);
  }
  return outcome;
}

/// The attempts of each time, in order.
std::vector<std::span<const Attempt>> groups_of(const FoundPrograms& found) {
  std::vector<std::span<const Attempt>> groups;
  for (auto first = found.attempts.begin(); first != found.attempts.end();) {
    const auto last =
        std::find_if(first, found.attempts.end(), [&](const auto& one) { return one.time != first->time; });
    groups.emplace_back(first, last);
    first = last;
  }
  // A tool that was added later is no new attempt.
  const auto only_helpers = [](std::span<const Attempt> group) { return group.back().rank == Rank::kHelper; };
  if (!std::ranges::all_of(groups, only_helpers)) std::erase_if(groups, only_helpers);
  return groups;
}

std::vector<const Attempt*> worth_trying(std::span<const Attempt> group) {
  const bool any_reads = std::ranges::any_of(group, &Attempt::reads_input);
  std::vector<const Attempt*> attempts;
  for (const Attempt& attempt : group) {
    if (attempt.reads_input || !any_reads) attempts.push_back(&attempt);
  }
  return attempts;
}

class Chooser {
 public:
  explicit Chooser(const FoundPrograms& found) {
    for (const FileUse& use : found.uses) uses_[use.file] = use;
  }

  /// Only doubts about the `last` group bear on the mark.
  void choose(std::vector<Probe> probes, bool last) {
    const Attempt& chosen = *best_of(probes).attempt;
    for (Probe& probe : probes) {
      if (probe.attempt != &chosen) deal_with_other(probe, chosen, last);
    }
    add(*std::ranges::find(probes, &chosen, &Probe::attempt));
  }

  ProgramChoice result() && {
    // The site or dated folders must give the whole order.
    const Attempt& counted = *choice_.programs.back().attempt;
    for (const ChosenProgram& other : choice_.programs) {
      const bool unordered = counted.time.empty() || counted.time.starts_with('?');
      if (unordered && other.attempt->time != counted.time) doubt_choice(*other.attempt, counted);
    }
    for (auto& [file, use] : uses_) choice_.uses.push_back(std::move(use));
    return std::move(choice_);
  }

 private:
  /// The last candidate, or else the last that was tried; but not one that is part of another as good.
  static const Probe& best_of(const std::vector<Probe>& probes) {
    const auto merit = [&](const Probe& probe) {
      const auto uses_it = [&](const Probe& user) {
        return user.outcome >= probe.outcome && user.attempt->rank != Rank::kHelper &&
               is_part_of(*probe.attempt, *user.attempt) && !is_part_of(*user.attempt, *probe.attempt);
      };
      return std::tuple(probe.outcome == Outcome::kCandidate, probe.outcome != Outcome::kNotTried,
                        std::ranges::none_of(probes, uses_it), probe.attempt);
    };
    return *std::ranges::max_element(probes, {}, merit);
  }

  void deal_with_other(Probe& probe, const Attempt& chosen, bool last) {
    const Attempt& other = *probe.attempt;
    const bool tests_chosen = other.rank == Rank::kHelper && is_part_of(chosen, other);
    if (is_part_of(other, chosen)) return;
    FileUse& use = uses_[other.originals.front()];
    if (probe.outcome == Outcome::kCandidate && !tests_chosen) {
      if (other.file != chosen.file) add(probe);
      if (last) doubt_choice(other, chosen);
      return;
    }
    // It may be the program that was meant, and be broken.
    const bool named_as_meant = other.rank > chosen.rank && (other.reads_input || other.rank >= Rank::kMain);
    const bool like_solution =
        other.rank >= Rank::kPlain &&
        (probe.outcome == Outcome::kFails || (probe.outcome == Outcome::kOtherOutput && other.rank == chosen.rank));
    const bool doubtful = last && (named_as_meant || like_solution);
    if (other.file == chosen.file && !doubtful) return;
    use.reason = message(probe.outcome == Outcome::kNotTried ? "use.reads-nothing" : "use.no-answer");
    use.doubtful = doubtful;
  }

  void doubt_choice(const Attempt& other, const Attempt& chosen) {
    FileUse& use = uses_[other.originals.front()];
    use.reason = message("use.not-chosen", other.file == chosen.file ? chosen.main_class : last_part(chosen.file));
    use.doubtful = true;
  }

  void add(Probe& probe) {
    const Attempt& attempt = *probe.attempt;
    choice_.programs.push_back({&attempt, std::move(probe.program)});
    for (const File* file : attempt.originals) {
      const auto found = uses_.find(file);
      if (found == uses_.end()) continue;
      FileUse& use = found->second;
      const bool start = file == attempt.originals.front();
      if (!start && use.role == FileRole::kProgram) continue;
      use.role = start ? FileRole::kProgram : FileRole::kPart;
      if (!use.doubtful) use.reason = start ? Message() : message("use.part-of", attempt.file);
    }
  }

  std::map<const File*, FileUse> uses_;
  ProgramChoice choice_;
};

}  // namespace

bool needs_trial(const FoundPrograms& found) {
  return std::ranges::any_of(groups_of(found), [](auto group) { return worth_trying(group).size() > 1; });
}

ProgramChoice choose_programs(const FoundPrograms& found, std::span<const TestCase> tests, const JudgeContext* judge,
                              const Workers& workers) {
  if (found.attempts.empty()) return {.uses = found.uses};
  const std::vector<std::span<const Attempt>> groups = groups_of(found);
  Chooser chooser(found);
  for (const std::span<const Attempt>& group : groups) {
    const std::vector<const Attempt*> tried = worth_trying(group);
    std::vector<Probe> probes(group.size());
    workers.for_each(group.size(), [&](std::size_t i) {
      Probe& probe = probes[i];
      probe.attempt = &group[i];
      if (std::ranges::count(tried, probe.attempt) == 0) return;
      probe.outcome = Outcome::kCandidate;
      if (tried.size() == 1) return;
      probe.program = std::make_unique<Program>(*probe.attempt, *judge);
      probe.outcome = try_program(*probe.program, smallest_of(tests));
      probe.program->close_sandboxes();
    });
    chooser.choose(std::move(probes), /*last=*/&group == &groups.back());
  }
  return std::move(chooser).result();
}

}  // namespace gridrun
