#include "batch/grading/class_cases.hpp"

#include <algorithm>

#include "batch/run/in_order.hpp"

namespace gridrun {
namespace {

/// What is kept of a submitter while their cases are being checked.
struct InProgress {
  void start(const HandIn& hand_in, std::int64_t most_cases) {
    allowance = most_cases;
    for (const FileUse& use : hand_in.uses) {
      if (use.doubtful) doubts.push_back(use);
      if (use.reason == Reason::kMaybeVersion) repeat = {use.file, use.role, use.reason, true};
    }
  }

  CaseAllowance allowance;
  std::vector<FileUse> doubts;
  bool has_fault = false;
  std::optional<FileUse> repeat;  // the first input that may be a second version of another
};

void refuse(CheckedSubmission& submission, std::int64_t most_cases) {
  const std::string& name = submission.who.submitter;
  submission.who.doubt = message("file.too-many-cases", most_cases);
  submission.cases = {{{.name = name, .file = name, .path = name, .error = Diagnostic{0, submission.who.doubt}},
                       Verdict::kInvalid,
                       name}};
}

void check_inputs(const ClassToCheck& job, CheckedClass& checked, const Context& context) {
  const std::vector<HandIn>& hand_ins = job.plan.hand_ins;
  std::vector<InProgress> states(hand_ins.size());
  std::vector<CaseFile> inputs;
  std::vector<std::size_t> owner_of;  // each input
  for (std::size_t i = 0; i < hand_ins.size(); ++i) {
    states[i].start(hand_ins[i], job.most_cases);
    for (const CaseFile& input : hand_ins[i].inputs) inputs.emplace_back(input).allowance = &states[i].allowance;
    owner_of.resize(inputs.size(), i);
  }

  const auto check_some = [&](std::span<const CaseFile> some) {
    return check_files(some, job.policy, context, job.keep_setups);
  };
  const auto keep = [&](const CaseFile& files, const CheckedFile& file) {
    const std::size_t owner = owner_of[&files - inputs.data()];
    CheckedSubmission& submission = checked.submissions[owner];
    ++context.progress.done;
    for (std::size_t index = 0; index < file.answered().record_count() && states[owner].allowance >= 0; ++index) {
      CheckedCase& one = submission.cases.emplace_back();
      one.submitter = submission.who.submitter;
      Message doubt = file.fill(one, index);
      job.selector.select(one);
      states[owner].has_fault |= !passes(one.verdict) || one.excluded == Exclusion::kOverLimit;
      if (one.excluded == Exclusion::kDuplicate && !states[owner].repeat)
        states[owner].repeat = {files.input, FileRole::kInput, Reason::kFault, true, message("use.twice")};
      // The plan has its own doubt about a file that it knows to be unreadable.
      const bool is_known = files.input->broken() || files.input->kind == File::Kind::kLink;
      if (!doubt.empty() && uses_slot(one.excluded) && !is_known)
        states[owner].doubts.push_back({files.input, FileRole::kInput, Reason::kFault, true, std::move(doubt)});
      if (one.excluded && one.verdict != Verdict::kWa) one.input.reset();
    }
  };
  context.progress.total = std::ssize(inputs);
  for_each_in_order(context.workers, inputs, kInputsPerTask, check_some, keep);

  for (std::size_t i = 0; i < hand_ins.size(); ++i) {
    if (states[i].has_fault && states[i].repeat) states[i].doubts.push_back(*states[i].repeat);
    Message& doubt = checked.submissions[i].who.doubt;
    doubt = list_of({doubt, doubts_in(states[i].doubts, hand_ins[i].files)});
    if (states[i].allowance < 0) refuse(checked.submissions[i], job.most_cases);
  }
}

}  // namespace

std::int64_t check_cases(const ClassToCheck& job, CheckedClass& checked, const Context& context) {
  const bool dry_run = checked.start.dry_run;
  std::int64_t skipped = 0;
  const auto note = [&](const FileUse& use, const std::string& submitter, std::vector<NoteRecord>& notes) {
    skipped += use.role == FileRole::kUnused && !use.file->only_listed() ? 1 : 0;
    if (use.is_noted() && !dry_run) notes.push_back(note_of(use, submitter));
  };
  for (const FileUse& use : job.plan.unowned) {
    checked.files.push_back(record_of(use));
    note(use, "", checked.notes);
  }
  for (const HandIn& hand_in : job.plan.hand_ins) {
    CheckedSubmission& submission = checked.submissions.emplace_back(
        CheckedSubmission{.who = {hand_in.who}, .files = file_records(hand_in, dry_run)});
    for (const FileUse& use : hand_in.uses) note(use, hand_in.who.submitter, submission.notes);
  }
  if (!dry_run) check_inputs(job, checked, context);
  return skipped;
}

}  // namespace gridrun
