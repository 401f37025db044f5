#include "core/cases/case_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/games/case_text.hpp"
#include "core/games/games.hpp"
#include "core/games/list.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// A line of this many numbers is a whole case: no case has fewer, and no header has as many.
constexpr int kShortestSingleLine = 10;
constexpr int kMaxWarnings = 20;
/// No case is longer, in bytes.
constexpr std::size_t kReach = 1 << 17;

int header_size(Game game) {
  return Games::visit(game, [](auto format) { return format.kHeaderSize; });
}

int answer_size(const AnySetup& setup) {
  return Games::visit(setup, [](auto format, auto& own) { return format.answer_size(own); });
}

bool parse_as(Game game, TolerantRows& rows, AnySetup& setup) {
  return Games::visit(game, [&]<class F>(F) { return F::parse(rows, setup.emplace<typename F::Setup>()); });
}

int last_row_size(Game game) {
  return Games::visit(game, [](auto format) { return format.kLastRowSize; });
}

/// Whether a line of so many numbers, straight after this case, is neither its answer nor a row too many.
bool can_only_be_header(int numbers, const AnySetup& setup) {
  return could_be_header(numbers) && numbers != answer_size(setup) && numbers != last_row_size(game_of(setup));
}

Line peek(LineCursor cursor) { return cursor.take(); }

}  // namespace

std::string_view Case::exact_text() const { return is_exact_form(plain_text) ? plain_text : std::string_view(); }

bool CaseReader::next(Case& next_case) {
  if (done_) return false;
  next_case.claim.clear();
  next_case.claim_line = 0;
  game_of_error_ = game_;

  // The usual case starts right here and is in a plain form, so that is tried before any line is looked at.
  Attempt attempt;
  LineCursor after = cursor_;
  if (!read_plain(after, next_case.setup, attempt)) {
    if (!find_header()) return false;
    after = cursor_;
    if (!read_plain(after, next_case.setup, attempt)) attempt = read_tolerant(after, next_case.setup);
  }
  next_case.line = case_line_ = cursor_.lines_taken() + 1;
  next_case.plain_text = attempt.plain_text;
  game_of_error_ = attempt.game;
  if (attempt.diagnostic) return refuse(std::move(*attempt.diagnostic));
  if (declared_count_ != 0 && cases_read_ == declared_count_) {
    return refuse({next_case.line, message("input.case-too-many", count_line_, declared_count_)});
  }

  if (attempt.plain_text.empty()) read_comments_in_rows(next_case, after);
  cursor_ = after;
  if (attempt.spacing.only_last_apart) {
    warn(cursor_.lines_taken(), message("input.last-row-apart"), /*doubts_mark=*/false);
  }
  const bool settled = is_end(cursor_) || can_only_be_header(attempt.numbers_after, next_case.setup);
  if (!settled && !read_trailer(next_case, attempt.spacing)) return false;
  if (own_output_.line != 0) claim_own_output(next_case);
  ++cases_read_;
  return true;
}

void CaseReader::go_on_in(std::string_view text) {
  const int lines = cursor_.lines_taken();
  cursor_ = LineCursor(text);
  cursor_.skip(0, lines);
  saw_end_ = false;
}

bool CaseReader::find_header() {
  while (!is_end(cursor_)) {
    LineCursor after = cursor_;
    const Line line = after.take();
    if (!line.starts_with_number()) {
      warn_of_label(line);
      note_if_stray(line, after, cases_read_ + 1);
    } else if (cases_read_ > 0 || declared_count_ != 0 || count_words(line.text).words > 1) {
      return true;
    } else if (!read_count(line)) {
      return false;
    }
    cursor_ = after;
  }
  finish();
  return false;
}

bool CaseReader::read_count(const Line& line) {
  const std::string_view word = Words(line.text).next();
  const int count = number_in(word).value_or(0);
  if (count < 1 || count == kHugeNumber) {
    return refuse({line.number, message("input.lone-number", quoted(word))});
  }
  declared_count_ = count;
  count_line_ = line.number;
  return true;
}

void CaseReader::finish() {
  done_ = true;
  several_ = cases_read_ > 1;
  if (cases_read_ < declared_count_) {
    error_ = {cursor_.lines_taken(), message("input.cases-missing", cases_read_, count_line_, declared_count_)};
    if (cases_read_ == 0) error_->message = message("input.only-a-count", error_->message);
    several_ = cases_read_ > 0;
  } else if (cases_read_ == 0) {
    error_ = {std::max(cursor_.lines_taken(), 1), message("input.no-case")};
  }
}

bool CaseReader::read_plain(LineCursor& cursor, AnySetup& setup, Attempt& attempt) const {
  const PlainCase found = plain_reader_.read(cursor.rest(), game_, setup);
  if (found.size == 0) return false;
  attempt.plain_text = cursor.rest().substr(0, found.size);
  attempt.game = game_of(setup);
  attempt.spacing.has_list = found.has_list;
  attempt.numbers_after = found.numbers_after;
  cursor.skip(found.size, found.lines);
  return true;
}

CaseReader::Attempt CaseReader::read_tolerant(LineCursor& cursor, AnySetup& setup) const {
  const Line header = peek(cursor);
  const WordCount count = count_words(header.text);
  const bool single_line = count.words >= kShortestSingleLine;

  // A single line could be of any game. If it is of none, the game that read most of it explains why.
  Attempt best;
  int most_rows = -1;
  for (const Game game : kGames) {
    if (!allows(game)) continue;
    if (!single_line && count.words != header_size(game)) continue;
    TolerantRows rows(cursor, single_line);
    const bool is_valid = parse_as(game, rows, setup) && rows.finish();
    saw_end_ |= rows.cursor().at_end();
    if (is_valid) {
      cursor = rows.cursor();
      return {std::nullopt, game, rows.spacing()};
    }
    if (rows.rows_read() > most_rows) {
      most_rows = rows.rows_read();
      best = {.diagnostic = rows.diagnostic(), .game = game, .rows_read = most_rows};
    }
  }
  if (best.diagnostic) return best;
  const Message found = count.first_non_number.empty() ? message("input.found-numbers", count.words)
                                                       : message("input.found-word", quoted(count.first_non_number));
  return {Diagnostic{header.number, message("input.bad-header", found, describe_headers())}, game_, {}};
}

Message CaseReader::describe_headers() const {
  Message headers;
  for (const Game game : kGames) {
    if (!allows(game)) continue;
    const Message header = Games::visit(game, [&](auto format) {
      return message("input.header-of", format.kHeaderSize, name_of(game), format.kHeader);
    });
    headers = headers.empty() ? header : message("input.or", headers, header);
  }
  return headers;
}

/// Decides what the next line of numbers is: this case's answer, the next case, or a fault of this case.
bool CaseReader::read_trailer(Case& read, const Spacing& spacing) {
  const Gap gap = read_gap(read);
  if (is_end(cursor_) || !read.claim.empty()) return true;

  LineCursor after = cursor_;
  const Line line = after.take();
  const WordCount count = count_words(line.text);
  const bool apart = gap.comment_or_label || (gap.empty_line && !spacing.gaps_in_list);
  const bool like_answer =
      gap.answer_announced || (count.words == answer_size(read.setup) && count.numbers == count.words);
  const bool like_last_row = count.words == last_row_size(game_of(read.setup));

  if (could_be_header(count.words)) {
    if ((!like_answer && !like_last_row) || begins_valid_case(cursor_)) return true;
    // With rows after it, it is the header of a bad case, unless it stands where a surplus piece would.
    if ((apart || !like_last_row) && !gap.answer_announced && leads_more_rows(after, spacing.gaps_in_list)) {
      return true;
    }
  }
  if (like_answer && (apart || !spacing.has_list)) {
    read.claim = plain_answer(line.text);
    read.claim_line = line.number;
    cursor_ = after;
    read_gap(read);
    return true;
  }
  if (gap.comment_or_label && !like_last_row) return true;
  return refuse(
      {line.number, Games::visit(read.setup, [](auto format, auto& own) { return format.describe_surplus(own); })});
}

CaseReader::Gap CaseReader::read_gap(Case& read) {
  Gap gap;
  Line unless_title;
  Line doubtful;
  while (!is_end(cursor_)) {
    LineCursor after = cursor_;
    const Line line = after.take();
    if (line.starts_with_number()) break;
    cursor_ = after;
    if (!line.has_words() && line.comment.empty()) {
      gap.empty_line = true;
      continue;
    }
    gap.comment_or_label = true;
    if (announces_own_output(line.whole()) && read_own_output(read, line)) {
      gap.answer_announced = false;
      continue;
    }
    if (line.has_words()) gap.answer_announced = announces_answer(line.text);
    const Claim claim = read_remark(read, line);
    if (claim == Claim::kUnlessTitle) unless_title = line;
    if (claim == Claim::kDoubtful) doubtful = line;
    if (claim < Claim::kUnlessTitle) warn_if_numbers(line);
    if (claim != Claim::kSure) note_if_stray(line, after, cases_read_ + 2);
  }
  // `출력 1` is a title if the answer comes next. With nothing next, the answer may have been in the label.
  const bool open = read.claim.empty() && (unless_title.number != 0 || doubtful.number != 0);
  if (!open || !(is_end(cursor_) || begins_valid_case(cursor_))) return gap;
  if (unless_title.number != 0) {
    add_claim(read, Remark(unless_title.has_words() ? unless_title.text : unless_title.comment), unless_title.number);
  } else {
    warn(doubtful.number, message("input.not-a-claim", quoted(doubtful.whole())));
  }
  return gap;
}

/// What the submitter's own program printed is in the label, or on the next line of numbers.
bool CaseReader::read_own_output(const Case& read, const Line& label) {
  LineCursor numbers = cursor_;
  while (!is_end(numbers) && !peek(numbers).has_words()) numbers.take();
  const Remark remark(label.whole());
  if (claim_in(remark, !label.has_words(), cases_read_ + 1, answer_size(read.setup)) == Claim::kSure) {
    own_output_ = {remark.numbers, label.number};
  } else if (peek(numbers).starts_with_number() && !begins_valid_case(numbers)) {
    const Line line = numbers.take();
    own_output_ = {plain_answer(line.text), line.number};
    cursor_ = numbers;
  } else {
    return false;
  }
  return true;
}

/// It is the claim only where there is no other.
void CaseReader::claim_own_output(Case& read) {
  OwnOutput output = std::exchange(own_output_, {});
  if (!read.claim.empty()) return;
  read.claim = std::move(output.numbers);
  read.claim_line = output.line;
}

/// Takes the line's claim if it is a sure one.
Claim CaseReader::read_remark(Case& read, const Line& line) {
  Claim best = Claim::kNone;
  const auto consider = [&](std::string_view text, bool is_comment) {
    if (best == Claim::kSure || text.empty()) return;
    const Remark remark(text);
    best = std::max(best, claim_in(remark, is_comment, cases_read_ + 1, answer_size(read.setup)));
    if (best == Claim::kSure) add_claim(read, remark, line.number);
  };
  if (line.has_words()) consider(line.text, false);
  consider(line.comment, true);
  return best;
}

/// There a comment may well be about its row, so it counts only with an answer word.
void CaseReader::read_comments_in_rows(Case& read, const LineCursor& end) {
  const std::string_view rows(cursor_.rest().data(), end.rest().data());
  if (rows.find('#') == std::string_view::npos && rows.find('/') == std::string_view::npos) return;
  for (LineCursor cursor = cursor_; cursor.lines_taken() < end.lines_taken();) {
    const Line line = cursor.take();
    if (!announces_answer(line.comment)) continue;
    const Claim claim = read_remark(read, {line.number, {}, line.comment});
    if (claim != Claim::kNone && claim != Claim::kSure)
      warn(line.number, message("input.not-a-claim", quoted(line.comment)));
  }
}

void CaseReader::add_claim(Case& read, const Remark& remark, int line) {
  if (read.claim.empty()) {
    read.claim = remark.numbers;
    read.claim_line = line;
  } else if (remark.numbers != read.claim) {
    warn(line, message("input.second-answer", read.claim_line));
  }
}

/// A heading is one number before a case, such as `#2` or `<2>`. The first may be any, and the others count on.
void CaseReader::note_if_stray(const Line& line, LineCursor after, int next_case) {
  const std::string_view text = line.whole();
  const std::size_t first = text.find_first_of("0123456789");
  if (stray_line_.number != 0 || first == std::string_view::npos || has_letter(text)) return;

  const std::optional<int> number = number_in(text.substr(first, text.find_last_of("0123456789") + 1 - first));
  const bool is_prompt = text.find('>') < first && text.find('<') == std::string_view::npos;
  while (!is_end(after) && peek(after).whole().find_first_of("0123456789") == std::string_view::npos) after.take();
  if (number && !is_prompt && !is_end(after) && (next_case == 1 || number == next_case || *number - 1 == heading_)) {
    heading_ = *number;
  } else {
    stray_line_ = line;
  }
}

/// For a line that follows no case.
void CaseReader::warn_of_label(const Line& line) {
  if (line.whole().empty()) return;
  const Remark remark(line.whole());
  if (remark.has_answer_word && remark.count > 0 && (remark.has_sign || remark.ends_in_answer_word)) {
    return warn(line.number, message("input.claim-before-case", quoted(line.whole())));
  }
  warn_if_numbers(line);
}

void CaseReader::warn_if_numbers(const Line& line) {
  const WordCount count = count_words(line.text);
  if (count.numbers < 2 || 2 * count.numbers <= count.words) return;
  warn(line.number, message("input.label-with-numbers", quoted(line.text)));
}

void CaseReader::warn(int line, Message warning, bool doubts_mark) {
  if (warnings_given_ > kMaxWarnings) return;
  if (warnings_given_++ == kMaxWarnings) warning = message("input.more-warnings");
  warnings_.push_back({line, std::move(warning), doubts_mark});
}

bool CaseReader::refuse(Diagnostic diagnostic) {
  done_ = true;
  saw_end_ |= cursor_.rest().size() < kReach;
  several_ = cases_read_ > 0 || valid_case_follows();
  if (several_) diagnostic.message = message("input.rest-not-read", diagnostic.message);
  error_ = std::move(diagnostic);
  return false;
}

bool CaseReader::begins_valid_case(LineCursor cursor) const {
  AnySetup setup;
  Attempt attempt;
  return read_plain(cursor, setup, attempt) || !read_tolerant(cursor, setup).diagnostic;
}

/// Whether more numbers follow at once, and do not make a case of their own.
bool CaseReader::leads_more_rows(LineCursor cursor, bool spaced_out) const {
  while (spaced_out && !is_end(cursor) && !peek(cursor).has_words()) cursor.take();
  return !is_end(cursor) && peek(cursor).starts_with_number() && !begins_valid_case(cursor);
}

/// Only chooses the wording of an error, so it looks no farther than the longest case could reach.
bool CaseReader::valid_case_follows() const {
  LineCursor cursor(cursor_.rest().substr(0, kReach));
  cursor.take();
  for (; !cursor.at_end(); cursor.take()) {
    if (could_be_header(count_words(peek(cursor).text).numbers) && begins_valid_case(cursor)) return true;
  }
  return false;
}

Message CaseReader::doubt_about_rest() const {
  // A case of any game is work.
  CaseReader rest(cursor_.rest().substr(0, kReach));
  rest.game_of_error_ = game_of_error_;
  const int header = case_line_ - cursor_.lines_taken();
  if (AnySetup setup; game_ && header == 1) {
    LineCursor cursor = rest.cursor_;
    const Attempt other = rest.read_tolerant(cursor, setup);
    if (!other.diagnostic && other.game != game_)
      return message("use.other-game", name_of(game_of(setup)), name_of(*game_));
  }

  bool may_hold_case = cursor_.rest().size() > kReach || (!cursor_.at_end() && declared_count_ > cases_read_ + 1);
  int words_before = 0;
  for (LineCursor cursor = rest.cursor_; !cursor.at_end() && !may_hold_case;) {
    const LineCursor start = cursor;
    const Line line = cursor.take();
    if (!line.starts_with_number()) continue;
    may_hold_case = line.number > header && rest.may_start_case(start, words_before);
    if (line.number != error_->line) words_before = count_words(line.text).words;
  }
  return may_hold_case ? message("use.rest-not-read", case_line_) : Message();
}

/// Many rows have as many numbers as a header has. So the rows after it must be right for a while, or else the rows
/// around it must be unlike those around a row of the bad case.
bool CaseReader::may_start_case(LineCursor cursor, int words_before) const {
  constexpr int kConvincingRows = 3;
  LineCursor next = cursor;
  const int words = count_words(next.take().text).words;
  if (!could_be_header(words)) return false;
  AnySetup setup;
  const Attempt attempt = read_tolerant(cursor, setup);
  if (!attempt.diagnostic || attempt.rows_read > kConvincingRows) return true;

  while (!next.at_end() && !peek(next).has_words()) next.take();
  return game_of_error_ && words == header_size(*game_of_error_) && words != words_before &&
         peek(next).starts_with_number() && count_words(peek(next).text).words != last_row_size(*game_of_error_);
}

bool could_be_header(int words) {
  return words >= kShortestSingleLine ||
         std::ranges::any_of(kGames, [&](Game game) { return header_size(game) == words; });
}

ParsedFile parse(std::string_view bytes) {
  const FileText text(bytes);
  CaseReader reader(text.bytes());
  ParsedFile file;
  for (Case read; reader.next(read);) file.setups.push_back(read.setup);
  if (const auto& error = text.error() ? text.error() : reader.error()) {
    file.error = {error->line, render(error->message)};
  }
  return file;
}

}  // namespace gridrun
