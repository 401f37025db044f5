#include "core/check/file_parser.hpp"

#include "core/format/exact_form.hpp"

namespace gridrun {

void PendingCases::add(const AnySetup& setup, AnsweredCase parsed, AnsweredFile& file) {
  setups_.add(setup);
  cases_.emplace_back(std::move(parsed), &file);
}

TurnCount PendingCases::solve(const Rules& rules, EngineOptions engine, Extras extras) {
  answers_.resize(cases_.size());
  const TurnCount turns = setups_.solve(rules, engine, answers_);
  for (std::size_t i = 0; i < cases_.size(); ++i) {
    cases_[i].first.answer = std::move(answers_[i]);
    if (extras.situations) cases_[i].first.situations = situations_of(setups_[i]);
  }
  return turns;
}

void PendingCases::deliver() {
  for (auto& [answered, file] : cases_) file->cases.push_back(std::move(answered));
  clear();
}

void PendingCases::clear() {
  setups_.clear();
  cases_.clear();
}

FileParser::FileParser(const Content& content, std::optional<Game> game, Isa isa, Extras extras,
                       CaseAllowance* allowance, AnsweredFile& result)
    : bytes_(content.bytes),
      text_(content.bytes),
      extras_(extras),
      allowance_(allowance),
      result_(result),
      cases_in_file_(text_.bytes(), game, isa) {
  result.error = content.fault.empty() ? text_.error() : Diagnostic{0, content.fault};
  if (result.error) result.doubt_about_error = result.error->message;
}

bool FileParser::fill(PendingCases& pending) {
  if (result_.error) return false;
  while (!pending.full()) {
    const bool found = cases_in_file_.next(case_);
    for (Diagnostic& warning : cases_in_file_.take_warnings()) result_.warnings.push_back({count_, std::move(warning)});
    if (!found || (allowance_ != nullptr && --*allowance_ < 0)) return false;
    pending.add(case_.setup, describe_case(), result_);
    ++count_;
  }
  return true;
}

void FileParser::finish() {
  if (result_.error) return;
  result_.error = cases_in_file_.error();
  result_.game_of_error = cases_in_file_.game_of_error();
  result_.several = cases_in_file_.several();
  if (!extras_.doubts) return;

  if (const Line& stray = cases_in_file_.stray_line(); stray.number != 0)
    result_.stray_line = message("check.at-line", stray.number, message("input.not-a-claim", quoted(stray.whole())));
  if (!result_.error) return;
  const ContentKind kind = count_ == 0 ? content_kind(bytes_.substr(0, kStartBytes)) : ContentKind::kCase;
  const bool holds_only_answers = kind == ContentKind::kAnswers || kind == ContentKind::kAnswerRows;
  result_.doubt_about_error = holds_only_answers ? message("use.answer-or-input") : cases_in_file_.doubt_about_rest();
}

AnsweredCase FileParser::describe_case() {
  const AnySetup& setup = case_.setup;
  if (extras_.setup) result_.setups.push_back(std::make_shared<AnySetup>(setup));
  if (extras_.deviation && count_ == 0 && case_.exact_text().size() != bytes_.size()) {
    result_.deviation = first_deviation(bytes_, to_string(setup));
  }
  result_.claims += case_.claim;
  AnsweredCase parsed{.claim_end = static_cast<std::uint32_t>(result_.claims.size()), .claim_line = case_.claim_line};
  if (extras_.hashes) parsed.hashes = CaseHashes(setup, case_.exact_text());
  return parsed;
}

}  // namespace gridrun
