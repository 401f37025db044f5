#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "batch/records/records.hpp"
#include "batch/report/messages.hpp"
#include "batch/system/console.hpp"

namespace gridrun {

enum class Format : std::uint8_t { kText, kCsv, kJsonl };

inline constexpr std::array<std::string_view, 3> kFormatNames{"text", "csv", "jsonl"};

struct ReportOptions {
  Format format = Format::kText;
  bool quiet = false;
  bool trace = false;    // show a replay as plain numbers
  std::string html;      // a path
  std::string feedback;  // a folder
  Language language = language_of_locale();
};

/// Whether `path` is an existing file that is not named as a page, and does not start as one.
bool would_replace_other_than_page(const std::string& path);

/// Everything that a user is shown of a job's records. What to show is chosen by the verb of the `start` record, so
/// saved records are rendered just as they were when they were made.
std::unique_ptr<RecordSink> make_report(const ReportOptions& options, Console& console);

}  // namespace gridrun
