#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/cases/claims.hpp"
#include "core/games/plain_reader.hpp"
#include "core/sim/isa.hpp"
#include "core/text/lines.hpp"
#include "core/text/message.hpp"
#include "core/text/rows.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {

struct Case {
  AnySetup setup;
  int line = 0;                 // of its header
  std::string_view plain_text;  // the case's own part of the text, if that is in a plain form
  std::string claim;            // the answer that follows it in the file, if one does
  int claim_line = 0;

  /// The same if it is in the judge's exact form, and otherwise empty.
  [[nodiscard]] std::string_view exact_text() const;
};

/// Reads the cases of one file in order, with what lies between them: labels, a count, and claimed answers.
/// docs/formats.md gives the grammar. It works on bytes and needs no encoding: the few words and spaces that it knows
/// beyond ASCII are matched in both UTF-8 and CP949.
class CaseReader {
 public:
  /// Without `game`, each case's header tells it.
  explicit CaseReader(std::string_view text, std::optional<Game> game = {}, Isa isa = best_isa())
      : cursor_(text), game_(game), plain_reader_(plain_reader_for(isa)) {}

  /// False at the end of the text, and from the first bad case on.
  bool next(Case& next_case);

  /// What is wrong with the case after those that were read.
  [[nodiscard]] const std::optional<Diagnostic>& error() const { return error_; }
  [[nodiscard]] std::optional<Game> game_of_error() const { return game_of_error_; }

  /// Whether the text holds several cases, good or bad. Known once `next` has returned false.
  [[nodiscard]] bool several() const { return several_; }

  // For a text that comes in windows of whole lines.
  /// Whether anything that was read or refused might be otherwise if the text went on.
  [[nodiscard]] bool saw_end() const { return saw_end_; }
  [[nodiscard]] const LineCursor& cursor() const { return cursor_; }
  /// `text` starts where the cursor is.
  void go_on_in(std::string_view text);

  /// After an error: why the text that was left unread may hold work; or empty.
  [[nodiscard]] Message doubt_about_rest() const;
  /// The first line with digits and no letters that was taken for neither a claim, the count nor a case's heading.
  [[nodiscard]] const Line& stray_line() const { return stray_line_; }

  /// Hands over the warnings about the case just read or refused.
  std::vector<Diagnostic> take_warnings() { return std::move(warnings_); }

 private:
  struct Attempt {
    std::optional<Diagnostic> diagnostic;
    std::optional<Game> game;
    Spacing spacing;
    std::string_view plain_text;
    int numbers_after = 0;
    int rows_read = 0;  // of a bad case
  };

  /// What lies between the end of a case and the next line of numbers.
  struct Gap {
    bool empty_line = false;
    bool comment_or_label = false;
    bool answer_announced = false;
  };

  struct OwnOutput {
    std::string numbers;
    int line = 0;
  };

  bool find_header();
  bool read_count(const Line& line);
  void finish();
  bool read_plain(LineCursor& cursor, AnySetup& setup, Attempt& attempt) const;
  Attempt read_tolerant(LineCursor& cursor, AnySetup& setup) const;
  bool read_trailer(Case& read, const Spacing& spacing);
  Gap read_gap(Case& read);
  bool read_own_output(const Case& read, const Line& label);
  void claim_own_output(Case& read);
  Claim read_remark(Case& read, const Line& line);
  void read_comments_in_rows(Case& read, const LineCursor& end);
  void add_claim(Case& read, const Remark& remark, int line);
  void note_if_stray(const Line& line, LineCursor after, int next_case);
  void warn_of_label(const Line& line);
  void warn_if_numbers(const Line& line);
  void warn(int line, Message warning, bool doubts_mark = true);
  bool refuse(Diagnostic diagnostic);

  [[nodiscard]] bool is_end(const LineCursor& cursor) const {
    saw_end_ |= cursor.at_end();
    return cursor.at_end();
  }
  [[nodiscard]] bool allows(Game game) const { return !game_ || game_ == game; }
  [[nodiscard]] Message describe_headers() const;
  [[nodiscard]] bool begins_valid_case(LineCursor cursor) const;
  [[nodiscard]] bool leads_more_rows(LineCursor cursor, bool spaced_out) const;
  [[nodiscard]] bool valid_case_follows() const;
  [[nodiscard]] bool may_start_case(LineCursor cursor, int words_before) const;

  LineCursor cursor_;
  std::optional<Game> game_;
  PlainReader plain_reader_;
  int cases_read_ = 0;
  int declared_count_ = 0;  // by a first line that holds the count of cases
  int count_line_ = 0;
  int warnings_given_ = 0;
  int case_line_ = 0;  // the header of the case being read
  int heading_ = 0;    // the number in the last one
  Line stray_line_;
  OwnOutput own_output_;  // of the case being read
  bool done_ = false;
  mutable bool saw_end_ = false;
  bool several_ = false;
  std::optional<Diagnostic> error_;
  std::optional<Game> game_of_error_;
  std::vector<Diagnostic> warnings_;
};

/// Whether a case of some game may start with a line of so many numbers.
bool could_be_header(int words);

}  // namespace gridrun
