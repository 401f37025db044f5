#include "batch/marking/class_cases.hpp"

#include <algorithm>
#include <deque>

#include "batch/intake/neighbours.hpp"
#include "batch/intake/no_inputs.hpp"
#include "batch/runner/in_order.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// What is kept of a submitter while their cases are being checked.
struct HandIn {
  const Submitter* submitter = nullptr;
  std::vector<FileUse> uses;
  CaseAllowance allowance{kMaxCasesOfSubmitter};
};

bool is_limited(const ClassToCheck& job, const Submitters& found) {
  const auto is_unpacked = [](const SubmittedFile& one) { return one.file->kind == File::Kind::kUnpacked; };
  return job.only_submitter.empty() &&
         (found.all.size() > 1 || std::ranges::any_of(found.all.front().files, is_unpacked));
}

void refuse(CheckedSubmission& submission) {
  const Message cause = message("file.too-many-cases", kMaxCasesOfSubmitter);
  const std::string& name = submission.who.submitter;
  submission.cases = {CaseRecord{.name = name,
                                 .file = name,
                                 .path = name,
                                 .error = Diagnostic{0, cause},
                                 .verdict = Verdict::kInvalid,
                                 .submitter = name}};
  submission.who.standing.review = cause;
}

class ClassChecker {
 public:
  ClassChecker(const ClassToCheck& job, CheckedClass& checked, const Context& context)
      : job_(job), checked_(checked), context_(context) {}

  /// Returns how many inputs the whole class has.
  std::size_t sort_files(const Submitters& found) {
    std::size_t all_inputs = 0;
    for (std::size_t i = 0; i < found.all.size(); ++i) {
      const Submitter& submitter = found.all[i];
      CaseFiles files = sort_case_files(submitter);
      all_inputs += files.inputs.size();
      if (context_.shard.takes(i)) add(submitter, std::move(files), is_limited(job_, found));
    }
    if (context_.shard.index == 1)
      std::ranges::move(unowned_file_records(found.unowned), std::back_inserter(checked_.files));
    return all_inputs;
  }

  void check() {
    context_.progress.total = std::ssize(inputs_);
    const auto check_some = [&](std::span<const CaseFile> some) {
      return check_files(some, job_.policy, context_, job_.keep_setups);
    };
    for_each_in_order(context_.workers, inputs_, kInputsPerTask, check_some,
                      std::bind_front(&ClassChecker::keep, this));
    for (std::size_t i = 0; i < hand_ins_.size(); ++i) {
      CheckedSubmission& submission = checked_.submissions[i];
      const HandIn& hand_in = hand_ins_[i];
      if (hand_in.allowance < 0) {
        refuse(submission);
      } else {
        submission.who.standing.review = review_of(hand_in.uses, *hand_in.submitter);
      }
    }
  }

  [[nodiscard]] std::int64_t skipped() const { return skipped_; }

 private:
  void add(const Submitter& submitter, CaseFiles files, bool limited) {
    CheckedSubmission& submission = checked_.submissions.emplace_back();
    submission.who = {submitter.name, submitter.id, submitter.late, {}, {.identity = submitter.identity}};
    submission.has_row = !submitter.loose || files.has_work;
    std::ranges::move(file_records(files.uses, submission.has_row ? submitter.name : ""),
                      std::back_inserter(submission.has_row ? submission.files : checked_.files));
    for (const FileUse& use : files.uses) {
      skipped_ += use.role == FileRole::kUnused && !use.file->only_listed() ? 1 : 0;
      if (is_noted(use) && !checked_.start.dry_run) submission.notes.push_back(note_on(use, submitter.name));
    }
    HandIn& hand_in = hand_ins_.emplace_back();
    hand_in.submitter = &submitter;
    std::ranges::copy_if(files.uses, std::back_inserter(hand_in.uses), &FileUse::doubtful);
    for (CaseFile& input : files.inputs) {
      input.allowance = limited ? &hand_in.allowance : nullptr;
      inputs_.push_back(std::move(input));
    }
    owner_of_.resize(inputs_.size(), hand_ins_.size() - 1);
  }

  void keep(const CaseFile& files, const CheckedFile& file) {
    const std::size_t owner = owner_of_[&files - inputs_.data()];
    CheckedSubmission& submission = checked_.submissions[owner];
    ++context_.progress.done;
    if (hand_ins_[owner].allowance < 0) return;
    for (std::size_t index = 0; index < file.answered().record_count(); ++index) {
      CaseRecord& one = submission.cases.emplace_back();
      one.submitter = submission.who.submitter;
      Message doubt = file.fill(one, index);
      if (job_.selector != nullptr) job_.selector->select(one);
      if (!doubt.empty() && uses_slot(one.excluded))
        hand_ins_[owner].uses.push_back({files.input, FileRole::kInput, std::move(doubt), true});
      if (one.excluded && one.verdict != Verdict::kWa) one.input.reset();
    }
  }

  const ClassToCheck& job_;
  CheckedClass& checked_;
  const Context& context_;
  std::deque<HandIn> hand_ins_;  // one for each of the submissions
  std::vector<CaseFile> inputs_;
  std::vector<std::size_t> owner_of_;  // each input
  std::int64_t skipped_ = 0;
};

}  // namespace

std::int64_t check_cases(const ClassToCheck& job, CheckedClass& checked, const Context& context) {
  Listing listing(with_neighbouring_answers(job.paths), {.hand_ins = true});
  examine_files(listing, PlainAnswers::kExamined, context.workers.as_function());
  const Submitters found = find_submitters(listing, attribution_of_cases(display_name(job.only_submitter)));
  ClassChecker checker(job, checked, context);
  if (checker.sort_files(found) == 0 && !checked.start.dry_run) fail_for_lack_of_inputs(job.paths);
  if (!checked.start.dry_run) checker.check();
  return checker.skipped();
}

}  // namespace gridrun
