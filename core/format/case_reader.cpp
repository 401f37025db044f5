#include "core/format/case_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/format/claims.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// No game has a whole case of fewer numbers, or a row of a header with as many.
constexpr int kShortestSingleLine = 10;
constexpr int kMaxWarnings = 20;

int header_size(AnyGame game) {
  return std::visit([](auto rules) { return rules.kHeaderSize; }, game);
}

bool could_be_header(int words) {
  return words >= kShortestSingleLine ||
         std::ranges::any_of(Games::kAll, [&](AnyGame game) { return header_size(game) == words; });
}

template <class Rows>
bool parse_as(AnyGame game, Rows& rows, AnySetup& setup) {
  return std::visit([&]<class Game>(Game) { return Game::parse(rows, setup.emplace<typename Game::Setup>()); }, game);
}

Line peek(LineCursor cursor) { return cursor.take(); }

}  // namespace

bool CaseReader::next(Case& next_case) {
  if (done_) return false;
  next_case.claim.clear();
  next_case.claim_line = 0;
  game_of_error_ = game_;

  // The usual case starts right here and is in the exact form, so that is tried before any line is looked at.
  Attempt attempt;
  LineCursor after = cursor_;
  if (!read_exact(after, next_case.setup, attempt)) {
    if (!find_header()) return false;
    after = cursor_;
    if (!read_exact(after, next_case.setup, attempt)) attempt = read_tolerant(after, next_case.setup);
  }
  next_case.line = cursor_.lines_taken() + 1;
  next_case.exact_text = attempt.exact_text;
  game_of_error_ = attempt.game;
  if (attempt.diagnostic) return refuse(std::move(*attempt.diagnostic));
  if (declared_count_ != 0 && cases_read_ == declared_count_) {
    return refuse({next_case.line,
                   fmt::format("one case too many; line {} gives their count as {}", count_line_, declared_count_)});
  }

  cursor_ = after;
  if (attempt.spacing.only_last_set_off) {
    warn(cursor_.lines_taken(), "this line alone is set off, but it was read as the case's last row, not as an answer");
  }
  if (!cursor_.at_end() && !read_trailer(next_case, attempt.spacing)) return false;
  ++cases_read_;
  return true;
}

bool CaseReader::find_header() {
  while (!cursor_.at_end()) {
    LineCursor after = cursor_;
    const Line line = after.take();
    if (!line.starts_with_number()) {
      skip_label(line);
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
    return refuse(
        {line.number, quoted(word) + " alone on a line; expected a case's first line, or the count of cases"});
  }
  declared_count_ = count;
  count_line_ = line.number;
  return true;
}

void CaseReader::finish() {
  done_ = true;
  several_ = cases_read_ > 1;
  if (cases_read_ < declared_count_) {
    error_ = {cursor_.lines_taken(), fmt::format("the file ends after {}; line {} gives their count as {}",
                                                 counted(cases_read_, "case"), count_line_, declared_count_)};
    if (cases_read_ == 0) error_->message += ", unless this is a file of answers";
    several_ = cases_read_ > 0;
  } else if (cases_read_ == 0) {
    error_ = {std::max(cursor_.lines_taken(), 1), "no case in the file; expected lines of numbers"};
  }
}

bool CaseReader::read_exact(LineCursor& cursor, AnySetup& setup, Attempt& attempt) const {
  if (cursor.at_end()) return false;
  for (const AnyGame game : Games::kAll) {
    ExactRows rows(cursor.rest());
    if (!allows(game) || !parse_as(game, rows, setup)) continue;
    attempt.exact_text = {cursor.rest().data(), rows.position()};
    cursor.skip(attempt.exact_text.size(), rows.line());
    attempt.game = game;
    attempt.spacing.has_list = rows.has_list();
    return true;
  }
  return false;
}

CaseReader::Attempt CaseReader::read_tolerant(LineCursor& cursor, AnySetup& setup) const {
  const Line header = peek(cursor);
  const WordCount count = count_words(header.text);
  const bool single_line = count.words >= kShortestSingleLine;

  // A single line could be of any game. If it is of none, the game that read most of it explains why.
  Attempt best;
  int most_rows = -1;
  std::string expected;
  for (const AnyGame game : Games::kAll) {
    if (!allows(game)) continue;
    expected += fmt::format("{}{} for {} ({})", expected.empty() ? "" : " or ", header_size(game), name_of(game),
                            std::visit([](auto rules) { return rules.kHeader; }, game));
    if (!single_line && count.words != header_size(game)) continue;
    TolerantRows rows(cursor, single_line);
    if (parse_as(game, rows, setup) && rows.finish()) {
      cursor = rows.cursor();
      return {std::nullopt, game, rows.spacing()};
    }
    if (rows.rows_read() > most_rows) {
      most_rows = rows.rows_read();
      best = {rows.diagnostic(), game, {}};
    }
  }
  if (best.diagnostic) return best;
  const std::string found = count.first_non_number.empty() ? counted(count.words, "number")
                                                           : quoted(count.first_non_number) + " is not a number";
  return {
      Diagnostic{header.number, fmt::format("{}; expected a case's first line, of {}", found, expected)}, game_, {}};
}

/// Decides what the next line of numbers is: this case's answer, the next case, or a fault of this case.
bool CaseReader::read_trailer(Case& read, const Spacing& spacing) {
  const Gap gap = read_gap(read);
  if (cursor_.at_end() || !read.claim.empty()) return true;

  LineCursor after = cursor_;
  const Line line = after.take();
  const WordCount count = count_words(line.text);
  const bool set_off = gap.comment_or_label || (gap.empty_line && !spacing.gaps_in_list);
  const bool like_answer =
      gap.answer_announced || (count.words == answer_size(read.setup) && count.numbers == count.words);
  const bool like_last_row = count.words == visit_case(read.setup, [](auto game, auto&) { return game.kLastRowSize; });

  if (could_be_header(count.words)) {
    if ((!like_answer && !like_last_row) || begins_valid_case(cursor_)) return true;
    // With rows after it, it is the header of a bad case, unless it stands where a surplus piece would.
    if ((set_off || !like_last_row) && !gap.answer_announced && leads_more_rows(after, spacing.gaps_in_list)) {
      return true;
    }
  }
  if (like_answer && (set_off || !spacing.has_list)) {
    read.claim = plain_answer(line.text);
    read.claim_line = line.number;
    cursor_ = after;
    read_gap(read);
    return true;
  }
  if (gap.comment_or_label && !like_last_row) return true;
  return refuse({line.number, visit_case(read.setup, [](auto game, auto& own) { return game.describe_surplus(own); })});
}

CaseReader::Gap CaseReader::read_gap(Case& read) {
  Gap gap;
  Line doubtful;
  while (!cursor_.at_end()) {
    LineCursor after = cursor_;
    const Line line = after.take();
    if (line.starts_with_number()) break;
    cursor_ = after;
    if (!line.has_words()) {
      (line.comment.empty() ? gap.empty_line : gap.comment_or_label) = true;
      continue;
    }
    gap.comment_or_label = true;
    gap.answer_announced = announces_answer(line.text);
    if (auto answer = answer_in_label(line.text); !answer) {
      skip_label(line);
      if (gap.answer_announced && line.text.find_first_of("0123456789") != std::string_view::npos) doubtful = line;
    } else if (read.claim.empty()) {
      read.claim = std::move(*answer);
      read.claim_line = line.number;
    } else if (*answer != read.claim) {
      warn(line.number,
           fmt::format("a second answer, which differs from that on line {}, was passed over", read.claim_line));
    }
  }
  // `출력 1` is a title if the answer comes next. With nothing next, the answer may have been in the label.
  if (doubtful.number != 0 && read.claim.empty() && (cursor_.at_end() || begins_valid_case(cursor_))) {
    warn(doubtful.number,
         quoted(doubtful.text) + " was not read as a claim; expected only numbers after a colon, as in \"answer: 14\"");
  }
  return gap;
}

void CaseReader::skip_label(const Line& line) {
  if (count_words(line.text).numbers < 2) return;
  warn(line.number, quoted(line.text) + " was passed over as a label, but it holds numbers and may be a mangled case");
}

void CaseReader::warn(int line, std::string message) {
  if (warnings_given_ > kMaxWarnings) return;
  if (warnings_given_++ == kMaxWarnings) message = "more warnings follow, and are left out";
  warnings_.push_back({line, std::move(message)});
}

bool CaseReader::refuse(Diagnostic diagnostic) {
  done_ = true;
  several_ = cases_read_ > 0 || valid_case_follows();
  if (several_) diagnostic.message += "; the rest of the file was not read";
  error_ = std::move(diagnostic);
  return false;
}

bool CaseReader::begins_valid_case(LineCursor cursor) const {
  AnySetup setup;
  Attempt attempt;
  return read_exact(cursor, setup, attempt) || !read_tolerant(cursor, setup).diagnostic;
}

/// Whether more numbers follow at once, and do not make a case of their own.
bool CaseReader::leads_more_rows(LineCursor cursor, bool spaced_out) const {
  while (spaced_out && !cursor.at_end() && !peek(cursor).has_words()) cursor.take();
  return peek(cursor).starts_with_number() && !begins_valid_case(cursor);
}

/// Only chooses the wording of an error, so it looks no farther than the longest case could reach.
bool CaseReader::valid_case_follows() const {
  constexpr std::size_t kReach = 1 << 17;
  LineCursor cursor(cursor_.rest().substr(0, kReach));
  cursor.take();
  for (; !cursor.at_end(); cursor.take()) {
    if (could_be_header(count_words(peek(cursor).text).numbers) && begins_valid_case(cursor)) return true;
  }
  return false;
}

bool is_prose(std::string_view text) {
  for (LineCursor cursor(text); !cursor.at_end();) {
    Words words(cursor.take().text);
    if (number_in(words.next()) && number_in(words.next())) return false;
  }
  return true;
}

std::optional<AnySetup> parse_exact(std::string_view text) {
  for (const AnyGame game : Games::kAll) {
    ExactRows rows(text);
    AnySetup setup;
    if (parse_as(game, rows, setup) && rows.position() == text.data() + text.size()) return setup;
  }
  return std::nullopt;
}

}  // namespace gridrun
