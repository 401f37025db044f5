#pragma once

#include <set>
#include <string>
#include <string_view>

namespace gridrun {

/// The folder of `--feedback`, with a page for each submitter.
class FeedbackFolder {
 public:
  explicit FeedbackFolder(std::string path) : path_(std::move(path)) {}

  /// The file is named after the submitter, and never takes another's place. Throws Failure.
  void write(const std::string& submitter, std::string_view page);

 private:
  std::string path_;
  std::set<std::string> names_;
};

}  // namespace gridrun
