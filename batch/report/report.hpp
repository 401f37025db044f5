#pragma once

#include <array>
#include <optional>
#include <string>

#include "batch/report/terminal.hpp"
#include "batch/results/jsonl.hpp"
#include "batch/system/console.hpp"

namespace gridrun {

enum class OutputFormat : std::uint8_t { kText, kCsv, kJsonl };

inline constexpr std::array<std::string_view, 3> kFormatNames{"text", "csv", "jsonl"};

struct ReportOptions {
  OutputFormat format = OutputFormat::kText;
  bool quiet = false;
  bool trace = false;    // show a replay as plain numbers
  std::string html;      // a path
  std::string feedback;  // a folder
  int reveal = 3;        // failed inputs on a page of feedback
  std::optional<Language> language;

  /// In the language that was asked for, or else the locale's.
  [[nodiscard]] Messages messages() const;
};

/// Everything that a user is shown of a command's results. What to show is chosen by their verb, so saved results look
/// just as they did when they were made. Each member may throw Failure.
class Report final : public RowSink {
 public:
  Report(ReportOptions options, Console& console);

  ExitStatus show(const Results& results);

  // The same in three steps, for `grade`, which shows each submitter as soon as that is graded.
  void show_head(const Results& results);
  void show_submitter(const Results& results, const Submitter& one);
  ExitStatus finish(const Results& results);

  // For the verbs whose rows are too many to hold.
  void begin(const StartRecord& start) override;
  void write(const Row& row) override;
  bool format_row(const CaseRecord& one, std::string& rows) const override;
  void write_rows(std::string_view rows, std::int64_t cases) override;
  ExitStatus finish_rows(std::int64_t skipped_files);

  /// A line for standard error, which --quiet leaves out.
  void say(const Message& line);

  [[nodiscard]] const ReportOptions& options() const { return options_; }

 private:
  [[nodiscard]] bool is(OutputFormat format) const { return options_.format == format; }
  void write_pages(const Results& results);
  void append_row(const CaseRecord& one, std::string& rows) const;
  void show_row(const Row& row);
  void show_files(std::span<const FileRecord> files, const Identity& who);
  void show_line(std::string_view name, Verdict verdict, const std::vector<std::string>& rest);
  void show_case(const CheckedCase& one);
  void show_attempt(const SubmissionRecord& attempt, const Identity& who);
  // These count what they are given, and print its errors and warnings.
  void account_for(const CaseRecord& one);
  void account_for(const NoteRecord& one);
  void note(const std::string& path, int line, const char* key, const Message& said);
  void complain(const std::string& path, int line, const Message& said);

  ReportOptions options_;
  Messages messages_;
  Console& console_;
  JsonlWriter jsonl_;
  Results streamed_;  // the start; and the rows, if there is a page to put them on
  EndRecord end_;

  // For a class, on a terminal.
  std::optional<int> width_;          // if its text goes there
  std::optional<FoldedNotes> notes_;  // if standard error does
  bool lists_only_faults_ = false;
  std::int64_t cases_listed_ = 0;
};

}  // namespace gridrun
