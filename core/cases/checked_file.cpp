#include "core/cases/checked_file.hpp"

#include <algorithm>

#include "core/cases/claims.hpp"
#include "core/games/case_text.hpp"
#include "core/games/games.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// Well above the longest right answer.
constexpr std::size_t kLongestShownClaim = 500;

/// Whether the bytes are a line for each answer, as a judge's own file would be.
bool is_exactly_right(std::string_view bytes, const AnsweredFile& answered) {
  for (const AnsweredCase& one : answered.cases) {
    if (!take_answer(bytes, one.answer) || !bytes.starts_with('\n')) return false;
    bytes.remove_prefix(1);
  }
  return bytes.empty();
}

/// A wrong answer is of the right form. Anything else may be a right one that was misread.
Message doubt_about(std::span<const std::string> claims, std::span<const int> sizes, std::string_view name) {
  for (std::size_t i = 0; i < claims.size(); ++i) {
    const WordCount count = count_words(claims[i]);
    if (count.numbers < count.words) return message("use.no-plain-answer", name);
    if (sizes[i] > 0 && count.numbers > sizes[i]) return message("use.too-many-numbers", name);
  }
  return {};
}

}  // namespace

CheckedFile::CheckedFile(const CaseFile& files, AnsweredFile answered, const FileReader& read, CheckPolicy policy)
    : input_(files.input), policy_(policy), answered_(std::move(answered)) {
  if (answered_.cases.empty()) return;
  for (const File* file : files.answers) answer_files_.push_back(read_answer_file(*file, files.sheet_line, read));
}

CheckedFile::AnswerFile CheckedFile::read_answer_file(const File& file, std::optional<std::size_t> line,
                                                      const FileReader& read) const {
  const Content content = read(file);
  if (!content.fault.empty()) return {&file, content.fault, {}, at_path(last_part(file.name), content.fault)};
  if (!line && is_exactly_right(content.bytes, answered_)) return {&file};
  const FileText text(content.bytes);
  if (text.error()) return {&file, text.error()->message, {}, message("use.no-plain-answer", last_part(file.name))};

  std::vector<int> sizes;
  sizes.reserve(answered_.record_count());
  for (const AnsweredCase& one : answered_.cases) sizes.push_back(static_cast<int>(numbers_of(one.answer).size()));
  // What is left over then belongs to the bad case and those after it, and not to the last good one.
  if (answered_.error) sizes.push_back(0);
  const std::vector<std::string> sheet = line ? answers_in_order(text.bytes()) : std::vector<std::string>();
  AnswerFile claimed{&file, {}, claims_in(line && line < sheet.size() ? sheet[*line] : text.bytes(), sizes)};
  claimed.doubt = line && answered_.several ? message("use.sheet-for-several", last_part(file.name))
                                            : doubt_about(claimed.claims, sizes, last_part(file.name));
  return claimed;
}

Message CheckedFile::fill(CheckedCase& record, std::size_t index) const {
  answered_.fill(record, *input_, index);
  if (policy_.coverage) record.situations.emplace();
  if (record.error) {
    record.verdict = Verdict::kInvalid;
    return answered_.doubt_about_error;
  }
  answered_.cases[index].hashes.fill(record);
  if (!answered_.setups.empty()) record.input = answered_.setups[index];
  const auto warning = std::ranges::find(record.warnings, true, &Diagnostic::doubts_mark);
  Message doubt =
      warning != record.warnings.end() ? message("check.at-line", warning->line, warning->message) : Message();
  record.verdict = judge_claims(record, index, doubt);
  if (!record.claimed && doubt.empty()) doubt = answered_.stray_line;

  const std::optional<Diagnostic>& deviation = answered_.deviation;
  if (deviation && policy_.strict) {
    record.verdict = Verdict::kInvalid;
    record.answer.reset();
    record.error = {deviation->line, message("input.not-exact", deviation->message)};
    record.path = input_->display_path();
    return {};
  }
  if (policy_.coverage) record.situations = names_of(*record.game, answered_.cases[index].situations);
  if (deviation && index == 0) record.notes.push_back(message("check.not-exact", deviation->line, deviation->message));
  return doubt;
}

Verdict CheckedFile::judge_claims(CheckedCase& record, std::size_t index, Message& doubt) const {
  const AnyAnswer& answer = answered_.cases[index].answer;
  std::string claim(answered_.claim(index));
  const File* claimant = input_;

  for (const AnswerFile& source : answer_files_) {
    const std::string_view name = last_part(source.file->name);
    if (doubt.empty()) doubt = source.doubt;
    if (!source.fault.empty()) {
      record.notes.push_back(at_path(name, source.fault));
      continue;
    }
    std::string other = source.claims.empty() ? to_string(answer) : source.claims[index];
    if (other.empty()) {
      record.notes.push_back(message("check.no-answer-for-case", name));
      continue;
    }
    if (!claim.empty() && other != claim) {
      record.notes.push_back(message(kClaimsDisagree, last_part(claimant->name), clipped(claim, kLongestShownClaim),
                                     name, clipped(other, kLongestShownClaim)));
      doubt = record.notes.back();
    }
    // Of claims that disagree, a wrong one counts, so that listing several answers earns nothing.
    if (claim.empty() || is_accepted(claim, answer, policy_.judge)) {
      claim = std::move(other);
      claimant = source.file;
    }
  }

  if (claim.empty()) return policy_.require_answers || !answer_files_.empty() ? Verdict::kMissing : Verdict::kValid;
  const bool right = is_accepted(claim, answer, policy_.judge);
  record.claimed = right ? std::move(claim) : clipped(claim, kLongestShownClaim);
  return right ? Verdict::kAc : Verdict::kWa;
}

CaseSelector::CaseSelector(std::span<const AnySetup> given, std::optional<int> max_cases) : max_cases_(max_cases) {
  for (const AnySetup& setup : given) {
    CheckedCase one;
    CaseHashes(setup).fill(one);
    add_given(one);
  }
}

void CaseSelector::add_given(const CheckedCase& one) {
  given_fingerprints_.insert(one.fingerprint);
  given_layouts_.insert(one.likeness->layout);
}

void CaseSelector::select(CheckedCase& one) {
  if (one.submitter != submitter_) {
    submitter_ = one.submitter;
    seen_ = {};
    slots_used_ = 0;
  }
  one.like_given = one.likeness && given_layouts_.contains(one.likeness->layout);
  if (given_fingerprints_.contains(one.fingerprint)) {
    one.excluded = Exclusion::kGiven;
  } else if (seen_.contains(one.fingerprint)) {
    one.excluded = Exclusion::kDuplicate;
  } else if (slots_used_ == max_cases_) {
    one.excluded = Exclusion::kOverLimit;
  } else {
    ++slots_used_;
    if (!one.error) seen_.insert(one.fingerprint);
  }
}

std::optional<Exclusion> exclusion_by_content(const AnySetup& setup, Game game, CaseBounds bounds, Judge judge) {
  if (game_of(setup) != game) return Exclusion::kOtherGame;
  if (!bounds.admit(setup, judge)) return Exclusion::kTooLarge;
  return std::nullopt;
}

}  // namespace gridrun
