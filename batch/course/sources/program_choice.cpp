#include "batch/course/sources/program_choice.hpp"

#include <algorithm>
#include <map>

#include "batch/run/files/inputs.hpp"
#include "batch/run/files/read_file.hpp"
#include "core/cases/case_names.hpp"
#include "core/cases/pairing.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

struct Probe {
  const Attempt* attempt = nullptr;
  TrialOutcome outcome = TrialOutcome::kNotTried;
};

bool is_part_of(const Attempt& part, const Attempt& whole) {
  return std::ranges::count(std::span(whole.originals).subspan(1), part.originals.front()) > 0;
}

/// The attempts of each time, in order.
std::vector<std::span<const Attempt>> groups_of(std::span<const Attempt> attempts) {
  std::vector<std::span<const Attempt>> groups;
  for (auto first = attempts.begin(); first != attempts.end();) {
    const auto last = std::find_if(first, attempts.end(), [&](const auto& one) { return one.time != first->time; });
    groups.emplace_back(first, last);
    first = last;
  }
  // A tool that was added later is no new attempt.
  const auto only_helpers = [](std::span<const Attempt> group) { return group.back().rank == Rank::kHelper; };
  if (!std::ranges::all_of(groups, only_helpers)) std::erase_if(groups, only_helpers);
  return groups;
}

std::vector<Probe> probe(std::span<const Attempt> group, const ProgramRequest& request, const ForEach& for_each) {
  const auto reading = static_cast<std::size_t>(std::ranges::count(group, true, &Attempt::reads_input));
  const bool has_rivals = (reading > 0 ? reading : group.size()) > 1;
  std::vector<Probe> probes(group.size());
  for_each(group.size(), [&](std::size_t i) {
    probes[i].attempt = &group[i];
    if (group[i].reads_input || reading == 0)
      probes[i].outcome = has_rivals ? request.try_out(group[i]) : TrialOutcome::kCandidate;
  });
  return probes;
}

class Chooser {
 public:
  explicit Chooser(HandIn& hand_in) : programs_(hand_in.programs) {
    for (FileUse& use : hand_in.uses) uses_[use.file] = &use;
  }

  /// Only doubts about the `last` group bear on the mark.
  void choose(const std::vector<Probe>& probes, bool last) {
    const Attempt& chosen = *best_of(probes).attempt;
    for (const Probe& probe : probes) {
      if (probe.attempt != &chosen) deal_with_other(probe, chosen, last);
    }
    add(chosen);
  }

  /// The site or dated folders must give the whole order.
  void doubt_order() {
    const Attempt& counted = *programs_.back();
    for (const Attempt* other : programs_) {
      if ((counted.time.empty() || counted.time.starts_with('?')) && other->time != counted.time)
        doubt_choice(*other, counted);
    }
  }

 private:
  /// The last candidate, or else the last that was tried; but not one that is part of another as good.
  static const Probe& best_of(const std::vector<Probe>& probes) {
    const auto merit = [&](const Probe& probe) {
      const auto uses_it = [&](const Probe& user) {
        return user.outcome >= probe.outcome && user.attempt->rank != Rank::kHelper &&
               is_part_of(*probe.attempt, *user.attempt) && !is_part_of(*user.attempt, *probe.attempt);
      };
      return std::tuple(probe.outcome == TrialOutcome::kCandidate, probe.outcome != TrialOutcome::kNotTried,
                        std::ranges::none_of(probes, uses_it), probe.attempt);
    };
    return *std::ranges::max_element(probes, {}, merit);
  }

  void deal_with_other(const Probe& probe, const Attempt& chosen, bool last) {
    const Attempt& other = *probe.attempt;
    const bool tests_chosen = other.rank == Rank::kHelper && is_part_of(chosen, other);
    if (is_part_of(other, chosen)) return;
    FileUse& use = *uses_.at(other.originals.front());
    if (probe.outcome == TrialOutcome::kCandidate && !tests_chosen) {
      if (other.file != chosen.file) add(other);
      if (last) doubt_choice(other, chosen);
      return;
    }
    // It may be the program that was meant, and be broken.
    const bool named_as_meant = other.rank > chosen.rank && (other.reads_input || other.rank >= Rank::kMain);
    const bool like_solution =
        other.rank >= Rank::kPlain && (probe.outcome == TrialOutcome::kFails ||
                                       (probe.outcome == TrialOutcome::kOtherOutput && other.rank == chosen.rank));
    const bool doubtful = last && (named_as_meant || like_solution);
    if (other.file == chosen.file && !doubtful) return;
    use.reason = probe.outcome == TrialOutcome::kNotTried ? reasons::kReadsNothing : reasons::kNoAnswer;
    use.doubtful = doubtful;
  }

  void doubt_choice(const Attempt& other, const Attempt& chosen) {
    FileUse& use = *uses_.at(other.originals.front());
    use.reason = reasons::kNotChosen;
    use.detail = literal(other.file == chosen.file ? chosen.main_class : last_part(chosen.file));
    use.doubtful = true;
  }

  void add(const Attempt& attempt) {
    programs_.push_back(&attempt);
    for (const File* file : attempt.originals) {
      const auto found = uses_.find(file);
      if (found == uses_.end()) continue;
      FileUse& use = *found->second;
      const bool start = file == attempt.originals.front();
      if (!start && use.role == FileRole::kProgram) continue;
      use.role = start ? FileRole::kProgram : FileRole::kPart;
      if (!use.doubtful)
        use = {file, use.role, start ? Reason() : reasons::kPartOf, false, literal(start ? "" : attempt.file)};
    }
  }

  std::vector<const Attempt*>& programs_;
  std::map<const File*, FileUse*> uses_;
};

/// A possible output is doubtful if it shows answers.
FileUse use_of(const GroupedFile& grouped) {
  if (const std::optional<FileUse> unread = use_of_unread(grouped)) return *unread;
  const File& file = *grouped.file;
  const std::optional<ContentKind> content = examine(file);
  const CaseName name(grouped.own_name);
  if (ReadBuffer buffer; !content)
    return {&file, FileRole::kUnused, reasons::kFault, !name.is_note, read_start(file, buffer).fault};
  if (content == ContentKind::kCase || is_plainly_input(file.name))
    return {&file, FileRole::kUnused, reasons::kNotASource};
  const bool shows_answers =
      content == ContentKind::kAnswers || content == ContentKind::kAnswerRows || content == ContentKind::kBadCase;
  if (shows_answers ? !name.is_note_whatever_it_holds
                    : name.side == Side::kAnswer && !name.is_note && content != ContentKind::kNotText)
    return {&file, FileRole::kOutput, reasons::kOutputWithoutTest, shows_answers};
  return {&file, FileRole::kUnused, reasons::kNotOutput};
}

}  // namespace

void choose_programs(HandIn& hand_in, const ProgramRequest& request, const ForEach& for_each) {
  if (hand_in.attempts.empty()) return;
  const std::vector<std::span<const Attempt>> groups = groups_of(hand_in.attempts);
  Chooser chooser(hand_in);
  for (const std::span<const Attempt>& group : groups)
    chooser.choose(probe(group, request, for_each), /*last=*/&group == &groups.back());
  chooser.doubt_order();
}

void find_outputs(HandIn& hand_in, std::span<const std::string_view> test_files) {
  const auto is_dealt_with = [&](const File* file) {
    return std::ranges::binary_search(hand_in.uses, file, {}, &FileUse::file);
  };
  std::vector<FileUse> uses;
  std::vector<SubmittedFile> own;
  std::ranges::remove_copy_if(hand_in.files, std::back_inserter(own), &SubmittedFile::borrowed);
  const std::vector<GroupedFile> current = current_files(own, uses, [](const File& /*file*/) { return false; });
  std::erase_if(uses, [&](const FileUse& use) { return is_dealt_with(use.file); });
  std::vector<NameToPair> names;
  for (const GroupedFile& grouped : current) {
    if (is_dealt_with(grouped.file)) continue;
    const FileUse& use = uses.emplace_back(use_of(grouped));
    if (use.role == FileRole::kOutput)
      names.push_back({grouped.own_name, grouped.earlier_name, /*exact_only=*/!use.doubtful});
  }
  std::vector<NameToPair> tests;
  for (const std::string_view name : test_files.first(names.empty() ? 0 : test_files.size())) tests.push_back({name});
  const std::vector<std::optional<std::size_t>> test_of = pair_answers(tests, names);

  // A program that reads nothing may be only what made the outputs, and they the work.
  const bool has_program = !hand_in.programs.empty();
  const std::size_t paired = names.size() - std::ranges::count(test_of, std::optional<std::size_t>());
  const bool may_be_the_work = has_program && !hand_in.programs.back()->reads_input && 2 * paired >= test_files.size();
  auto test = test_of.begin();
  for (FileUse& use : uses) {
    if (use.role != FileRole::kOutput) continue;
    if (has_program) {
      use = {use.file, FileRole::kUnused, reasons::kOutputBesideProgram, may_be_the_work};
    } else if (*test) {
      use = {use.file, FileRole::kOutput, reasons::kAnswerTo, false, literal(test_files[**test])};
      hand_in.outputs.push_back({use.file, **test});
    } else {
      use.role = FileRole::kUnused;
    }
    ++test;
  }
  std::ranges::move(uses, std::back_inserter(hand_in.uses));
}

}  // namespace gridrun
