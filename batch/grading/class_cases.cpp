#include "batch/grading/class_cases.hpp"

#include <algorithm>

namespace gridrun {
namespace {

/// What is kept of a submitter while their cases are being checked.
struct InProgress {
  void start(const HandIn& hand_in, std::int64_t most_cases) {
    allowance = most_cases;
    for (const FileUse& use : hand_in.uses) {
      if (use.doubtful) doubts.push_back(use);
      if (use.reason == reasons::kMaybeVersion) repeat = {use.file, use.role, use.reason, true};
    }
  }

  CaseAllowance allowance;
  std::vector<FileUse> doubts;
  bool has_fault = false;
  std::optional<FileUse> repeat;  // the first input that may be a second version of another
};

void refuse(Submitter& submission, std::int64_t most_cases) {
  const std::string& name = submission.who.submitter;
  submission.computed.doubt = message("file.too-many-cases", most_cases);
  CheckedCase refused;
  refused.submitter = name;
  refused.name = refused.file = refused.path = name;
  refused.error = Diagnostic{0, submission.computed.doubt};
  submission.cases = {refused};
}

void check_inputs(const ClassToCheck& job, Results& checked, const Context& context) {
  const std::vector<HandIn>& hand_ins = job.plan.hand_ins;
  std::vector<InProgress> states(hand_ins.size());
  std::vector<CaseFile> inputs;
  std::vector<std::size_t> owner_of;  // each input
  for (std::size_t i = 0; i < hand_ins.size(); ++i) {
    states[i].start(hand_ins[i], job.most_cases);
    for (const CaseFile& input : hand_ins[i].inputs) inputs.emplace_back(input).allowance = &states[i].allowance;
    owner_of.resize(inputs.size(), i);
  }

  const auto keep = [&](const CaseFile& files, CheckedCase read, Message doubt) {
    const std::size_t owner = owner_of[&files - inputs.data()];
    InProgress& state = states[owner];
    if (state.allowance < 0) return;
    CheckedCase& one = checked.submitters[owner].cases.emplace_back(std::move(read));
    one.submitter = checked.submitters[owner].who.submitter;
    job.selector.select(one);
    state.has_fault |= !passes(one.verdict) || one.excluded == Exclusion::kOverLimit;
    if (one.excluded == Exclusion::kDuplicate && !state.repeat)
      state.repeat = {files.input, FileRole::kInput, reasons::kFault, true, message("use.twice")};
    // The plan has its own doubt about a file that it knows to be unreadable.
    const bool is_known = files.input->broken() || files.input->kind == File::Kind::kLink;
    if (!doubt.empty() && uses_slot(one.excluded) && !is_known)
      state.doubts.push_back({files.input, FileRole::kInput, reasons::kFault, true, std::move(doubt)});
    if (one.excluded && one.verdict != Verdict::kWa) one.input.reset();
  };
  context.progress.total = std::ssize(inputs);
  job.problem.check(inputs, job.policy, job.keeps_inputs, keep);

  for (std::size_t i = 0; i < hand_ins.size(); ++i) {
    if (states[i].has_fault && states[i].repeat) states[i].doubts.push_back(*states[i].repeat);
    Message& doubt = checked.submitters[i].computed.doubt;
    doubt = list_of({doubt, doubts_in(states[i].doubts, hand_ins[i].files)});
    if (states[i].allowance < 0) refuse(checked.submitters[i], job.most_cases);
  }
}

using Votes = std::array<std::size_t, kGames.size()>;

std::optional<Game> winner_of(const Votes& votes) {
  const auto* const most = std::ranges::max_element(votes);
  return std::ranges::count(votes, *most) > 1 ? std::nullopt : std::optional(kGames[most - votes.begin()]);
}

}  // namespace

std::optional<Game> game_of_class(const Results& checked) {
  if (checked.start.game) return checked.start.game;
  Votes submitters{};
  for (const Submitter& submission : checked.submitters) {
    Votes cases{};
    for (const CheckedCase& one : submission.cases) {
      if (one.game && uses_slot(one.excluded)) ++cases[static_cast<int>(*one.game)];
    }
    if (const std::optional<Game> own = winner_of(cases)) ++submitters[static_cast<int>(*own)];
  }
  return winner_of(submitters);
}

void check_cases(const ClassToCheck& job, Results& checked, const Context& context) {
  const bool dry_run = checked.start.dry_run;
  const auto note = [&](const FileUse& use, const std::string& submitter, std::vector<NoteRecord>& notes) {
    checked.skipped_files += use.role == FileRole::kUnused && !use.file->only_listed() ? 1 : 0;
    if (use.is_noted() && !dry_run) notes.push_back(note_of(use, submitter));
  };
  for (const FileUse& use : job.plan.unowned) {
    checked.files.push_back(record_of(use));
    note(use, "", checked.notes);
  }
  for (const HandIn& hand_in : job.plan.hand_ins) {
    Submitter& one = checked.submitters.emplace_back(hand_in.as_submitter());
    for (const FileUse& use : hand_in.uses) note(use, hand_in.who.submitter, one.notes);
  }
  if (!dry_run) check_inputs(job, checked, context);
}

}  // namespace gridrun
