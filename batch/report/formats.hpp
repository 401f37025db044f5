#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "batch/report/messages.hpp"
#include "batch/results/records.hpp"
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
  /// Is given each submitter's own page, whether or not there is a folder for them.
  std::function<void(const std::string& submitter, const std::string& file_name, std::string_view page)> keep_feedback;

  [[nodiscard]] bool wants_feedback() const { return !feedback.empty() || keep_feedback; }
  [[nodiscard]] Messages messages() const { return Messages(language.value_or(language_of_locale())); }
};

/// Everything that a user is shown of a command's records. What to show is chosen by the verb of the `start` record, so
/// saved records are rendered just as they were when they were made. Throws Failure.
std::unique_ptr<RecordSink> make_report(const ReportOptions& options, Console& console);

}  // namespace gridrun
