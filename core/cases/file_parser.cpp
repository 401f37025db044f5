#include "core/cases/file_parser.hpp"

#include <utility>

#include "core/games/case_text.hpp"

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
  // The usual batch is of one file, or of many that each have one case.
  if (!cases_.empty() && cases_.front().second == cases_.back().second && cases_.front().second->cases.empty())
    cases_.front().second->cases.reserve(cases_.size());
  for (auto& [answered, file] : cases_) file->cases.push_back(std::move(answered));
  clear();
}

void PendingCases::clear() {
  setups_.clear();
  cases_.clear();
}

FileParser::FileParser(Content content, std::optional<Game> game, Isa isa, Extras extras, CaseAllowance* allowance,
                       Advance advance)
    : extras_(extras), allowance_(allowance), advance_(std::move(advance)), reader_("", game, isa) {
  while (content.has_more && is_marked_as_utf16(content.bytes)) content = advance_(0);
  take_window(std::move(content), /*is_start=*/true);
}

void FileParser::take_window(Content content, bool is_start) {
  content_ = std::move(content);
  std::string_view lines = content_.bytes;
  // A CR at the very end may be half of a line end.
  if (content_.has_more)
    lines = lines.substr(0, lines.substr(0, lines.size() - (lines.ends_with('\r') ? 1 : 0)).find_last_of("\r\n") + 1);
  if (lines.empty() && content_.has_more) return take_window(advance_(0), is_start);
  text_.emplace(lines, is_start);
  reader_.go_on_in(text_->bytes());
  if (!content_.fault.empty()) {
    fault_ = {0, content_.fault};
  } else if (text_->error()) {
    fault_ = text_->error();
    fault_->line += reader_.cursor().lines_taken();
  }
}

/// A case is read again in a later window if the end of this one had any part in it, so windows change nothing.
bool FileParser::read_case() {
  // With less left than this, the case would often be cut short.
  constexpr std::size_t kLeastLeft = std::size_t{16} << 10;
  while (!fault_ && content_.has_more) {
    if (reader_.cursor().rest().size() >= kLeastLeft) {
      const CaseReader before = reader_;
      const bool found = reader_.next(case_);
      if (!reader_.saw_end()) return found;
      reader_ = before;
    }
    take_window(advance_(reader_.cursor().rest().data() - content_.bytes.data()), /*is_start=*/false);
  }
  return !fault_ && reader_.next(case_);
}

bool FileParser::fill(PendingCases& pending, AnsweredFile& result) {
  if (result.cases.empty()) result.first_case = count_;
  while (true) {
    if (!has_case_) has_case_ = read_case() && (allowance_ == nullptr || --*allowance_ >= 0);
    if (has_case_ && pending.full()) {
      result.several = count_ > 0;
      return true;
    }
    for (Diagnostic& warning : reader_.take_warnings()) result.warnings.push_back({count_, std::move(warning)});
    if (!std::exchange(has_case_, false)) break;
    pending.add(case_.setup, describe_case(result), result);
    ++count_;
  }
  finish(result);
  return false;
}

void FileParser::finish(AnsweredFile& result) {
  result.error = fault_ ? fault_ : reader_.error();
  result.several = fault_ ? count_ > 0 : reader_.several();
  if (fault_) {
    result.doubt_about_error = fault_->message;
    return;
  }
  result.game_of_error = reader_.game_of_error();
  if (!extras_.doubts) return;

  if (const Line& stray = reader_.stray_line(); stray.number != 0)
    result.stray_line = message("check.at-line", stray.number, message("input.not-a-claim", quoted(stray.whole())));
  if (!result.error) return;
  const ContentKind kind = count_ == 0 ? content_kind(content_.bytes.substr(0, kStartBytes)) : ContentKind::kCase;
  const bool holds_only_answers = kind == ContentKind::kAnswers || kind == ContentKind::kAnswerRows;
  result.doubt_about_error = holds_only_answers ? message("use.answer-or-input") : reader_.doubt_about_rest();
}

AnsweredCase FileParser::describe_case(AnsweredFile& result) {
  const AnySetup& setup = case_.setup;
  if (extras_.setup) result.setups.push_back(std::make_shared<AnySetup>(setup));
  if (extras_.deviation && count_ == 0 && case_.exact_text().size() != content_.bytes.size()) {
    result.deviation = first_deviation(content_.bytes, to_string(setup));
  }
  result.claims += case_.claim;
  AnsweredCase parsed{.claim_end = static_cast<std::uint32_t>(result.claims.size()), .claim_line = case_.claim_line};
  if (extras_.hashes) parsed.hashes = CaseHashes(setup, case_.exact_text());
  return parsed;
}

}  // namespace gridrun
