#pragma once

#include <set>
#include <string>
#include <string_view>

#include "batch/report/formats.hpp"

namespace gridrun {

/// The folder of `--feedback`, with a page for each submitter.
class FeedbackFolder {
 public:
  explicit FeedbackFolder(ReportOptions options) : options_(std::move(options)) {}

  /// The file is named after the submitter, and never takes another's place. Throws Failure.
  void write(const std::string& submitter, std::string_view page);

 private:
  ReportOptions options_;
  std::set<std::string> names_;
};

}  // namespace gridrun
