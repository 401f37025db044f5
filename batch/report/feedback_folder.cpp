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
  write_report(fmt::format("{}/{}.html", path_, name), page);
}

}  // namespace gridrun
