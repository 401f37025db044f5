#include "batch/report/feedback_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "batch/system/write_file.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace gridrun {

void FeedbackFolder::write(const std::string& submitter, std::string_view page) {
  std::string stem = clipped(submitter, 200);
  std::ranges::replace_if(
      stem, [](unsigned char c) { return c < ' ' || std::strchr(R"(/\:*?"<>|)", c) != nullptr; }, '_');
  // Windows keeps some names for its devices, with any extension.
  const std::string first = without_case(trimmed(std::string_view(stem).substr(0, stem.find('.'))));
  const bool numbered = first.size() == 4 && std::isdigit(first.back() & 0xFF) != 0;
  const std::set<std::string_view> devices =
      numbered ? std::set<std::string_view>{"com", "lpt"} : std::set<std::string_view>{"", "con", "prn", "aux", "nul"};
  if (devices.contains(std::string_view(first).substr(0, numbered ? 3 : first.size()))) stem.insert(0, "_");
  // Neither it nor macOS tells `Sample` from `sample`.
  std::string name = stem;
  for (int number = 2; !names_.insert(without_case(name)).second; ++number) name = fmt::format("{} ({})", stem, number);
  name += ".html";
  if (!options_.feedback.empty()) write_report(options_.feedback + '/' + name, page);
  if (options_.keep_feedback) options_.keep_feedback(submitter, name, page);
}

}  // namespace gridrun
