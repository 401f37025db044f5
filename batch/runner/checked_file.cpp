#include "batch/runner/checked_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "batch/intake/names.hpp"
#include "batch/system/hash.hpp"
#include "core/format/claims.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// Well above the longest right answer.
constexpr std::size_t kLongestShownClaim = 500;

}  // namespace

CheckedFile::CheckedFile(const CaseFile& files, FileBatch& batch, const CheckOptions& options, const Context& context,
                         bool keep_texts)
    : input_(files.input),
      options_(&options),
      answered_(answer_file(*files.input, batch, context,
                            {.fingerprint = true, .form = true, .situations = options.coverage, .text = keep_texts})) {
  if (answered_.cases.empty()) return;
  for (const File* file : files.answers) answer_files_.push_back(read_answer_file(*file, batch));
}

CheckedFile::AnswerFile CheckedFile::read_answer_file(const File& file, FileBatch& batch) const {
  const Content content = batch.read(file);
  if (!content.fault.empty()) return {&file, content.fault};
  if (content.bytes == answered_.answers) return {&file};
  const DecodedText decoded(content.bytes);
  if (decoded.diagnostic()) return {&file, decoded.diagnostic()->message};

  std::vector<int> sizes;
  for (std::size_t index = 0; index < answered_.cases.size(); ++index) {
    sizes.push_back(static_cast<int>(std::ranges::count(answered_.answer(index), ' ')) + 1);
  }
  // What is left over then belongs to the bad case and those after it, and not to the last good one.
  if (answered_.error) sizes.push_back(0);
  return {&file, "", claims_in(decoded.text(), sizes)};
}

void CheckedFile::fill(CaseRecord& record, std::size_t index) const {
  answered_.fill(record, *input_, index);
  record.notes.clear();
  record.situations.reset();
  if (options_->coverage) record.situations.emplace();
  if (record.error) {
    record.verdict = Verdict::kInvalid;
    record.claimed.reset();
    record.fingerprint.clear();
    return;
  }
  write_hash(answered_.cases[index].fingerprint, record.fingerprint);
  record.verdict = judge_claims(record, index);

  if (answered_.deviation && options_->strict) {
    record.verdict = Verdict::kInvalid;
    record.answer.reset();
    record.error = answered_.deviation;
    record.error->message += "; expected the judge's exact form: one case, single spaces, and LF after each line";
    record.path = input_->display_path();
    return;
  }
  if (options_->coverage) record.situations = names_of(answered_.cases[index].game, answered_.cases[index].situations);
  if (answered_.deviation && index == 0) {
    record.notes.push_back(
        fmt::format("not in the judge's form: line {}: {}", answered_.deviation->line, answered_.deviation->message));
  }
}

Verdict CheckedFile::judge_claims(CaseRecord& record, std::size_t index) const {
  const std::string_view answer = answered_.answer(index);
  std::string_view claim = answered_.claim(index);
  const File* claimant = input_;
  bool promised = options_->require_answers;

  for (const AnswerFile& source : answer_files_) {
    promised = true;
    if (!source.fault.empty()) {
      record.notes.push_back(fmt::format("{}: {}", last_part(source.file->name), source.fault));
      continue;
    }
    const std::string_view other = source.claims.empty() ? answer : source.claims[index];
    if (other.empty()) {
      record.notes.push_back(fmt::format("{} has no answer for this case", last_part(source.file->name)));
      continue;
    }
    if (!claim.empty() && other != claim) {
      record.notes.push_back(fmt::format("two claims disagree: {} has {}, and {} has {}", last_part(claimant->name),
                                         clipped(claim, kLongestShownClaim), last_part(source.file->name),
                                         clipped(other, kLongestShownClaim)));
    }
    // Of claims that disagree, a wrong one stands: hedging earns nothing.
    if (claim.empty() || claim == answer) {
      claim = other;
      claimant = source.file;
    }
  }

  if (claim.empty()) {
    record.claimed.reset();
    return promised ? Verdict::kMissing : Verdict::kValid;
  }
  if (claim == answer) {
    record.claimed = claim;
    return Verdict::kAc;
  }
  record.claimed = clipped(claim, kLongestShownClaim);
  return Verdict::kWa;
}

std::vector<CheckedFile> check_files(std::span<const CaseFile> inputs, const CheckOptions& options,
                                     const Context& context, bool keep_texts) {
  std::vector<const File*> files;
  for (const CaseFile& one : inputs) {
    files.push_back(one.input);
    files.insert(files.end(), one.answers.begin(), one.answers.end());
  }
  FileBatch batch(files);
  std::vector<CheckedFile> checked;
  checked.reserve(inputs.size());
  for (const CaseFile& one : inputs) checked.emplace_back(one, batch, options, context, keep_texts);
  return checked;
}

}  // namespace gridrun
