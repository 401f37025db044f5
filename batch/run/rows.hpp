#pragma once

// Answers become rows in the parallel part of a run, so that the ordered part has only to write them.

#include <span>
#include <string>
#include <vector>

#include "batch/run/context.hpp"
#include "core/cases/answered_file.hpp"
#include "core/cases/file.hpp"

namespace gridrun {

class RowFormatter {
 public:
  explicit RowFormatter(const Context& context) : context_(context) {}

  /// Appends the file's rows and returns true; unless there is more to say of it, or the sink wants records.
  bool append(std::string& rows, const File& file, const AnsweredFile& answered);

 private:
  const Context& context_;
  CaseRecord scratch_;
};

/// What came of some files that follow one another in name order.
class Outcomes {
 public:
  /// `noted` are the skipped files whose notes go between the rows.
  Outcomes(std::span<const FileUse> noted, const Context& context)
      : noted_(noted), context_(context), formatter_(context) {}

  /// `not_written` says why its answers were not written under --out.
  void add(const File& file, AnsweredFile answered, const Message& not_written = {});
  void add_rows(const File& file, std::string_view rows, std::int64_t count);

  /// Takes the notes that come before these files from `to_note`.
  void write_to(std::span<const FileUse>& to_note) const;

 private:
  /// One file; or several in a row, where there is nothing to say of them but their answers.
  struct Outcome {
    const File* file = nullptr;  // the first
    std::string rows;
    std::int64_t row_count = 0;
    AnsweredFile answered;  // if there are no rows
    Message not_written;
  };

  Outcome& outcome_for_rows_of(const File& file);

  std::span<const FileUse> noted_;
  const Context& context_;
  RowFormatter formatter_;
  std::vector<Outcome> outcomes_;
};

}  // namespace gridrun
