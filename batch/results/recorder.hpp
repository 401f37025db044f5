#pragma once

#include <span>
#include <string>

#include "batch/results/records.hpp"

namespace gridrun {

enum class ExitStatus { kSuccess = 0, kSomethingWrong = 1, kNotDone = 2 };

/// Passes a command's records on, and counts them for the `end` record and the exit status.
class Recorder {
 public:
  Recorder(RecordSink& sink, const StartRecord& start) : sink_(sink) { sink_.write(start); }

  void write(const Record& record);
  /// As from RecordSink::format_row().
  void write_rows(std::string_view rows, std::int64_t cases) {
    end_.cases += cases;
    sink_.write_rows(rows);
  }
  void skip(std::int64_t files) { end_.skipped_files += files; }

  ExitStatus finish();

 private:
  void worsen(ExitStatus status);
  void count(Verdict verdict);

  RecordSink& sink_;
  EndRecord end_;
  ExitStatus status_ = ExitStatus::kSuccess;
};

}  // namespace gridrun
