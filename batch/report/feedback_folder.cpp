#include "batch/report/feedback_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/system/write_file.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {

void FeedbackFolder::write(const std::string& submitter, std::string_view page) {
  std::string stem = clipped(submitter, 200);
  std::ranges::replace_if(
      stem, [](unsigned char c) { return c == '/' || c < ' '; }, '_');
  if (stem.empty() || stem.starts_with('.')) stem.insert(0, "_");
  std::string name = stem;
  for (int number = 2; !names_.insert(name).second; ++number) name = fmt::format("{} ({})", stem, number);
  name += ".html";
  if (!options_.feedback.empty()) write_report(options_.feedback + '/' + name, page);
  if (options_.keep_feedback) options_.keep_feedback(submitter, name, page);
}

}  // namespace gridrun
