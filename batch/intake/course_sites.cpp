#include "batch/intake/course_sites.hpp"

#include <algorithm>
#include <set>

#include "batch/intake/names.hpp"

namespace gridrun {
namespace {

bool is_number(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

/// The digits from `start` up to the next `_`.
std::string_view number_field(std::string_view part, std::size_t start) {
  const std::size_t end = part.find('_', start);
  const std::string_view field = part.substr(start, end - start);
  return end != std::string_view::npos && is_number(field) ? field : std::string_view();
}

}  // namespace

std::optional<SiteName> moodle_name(std::string_view part) {
  constexpr std::string_view kMarker = "_assignsubmission_";
  const std::size_t marker = part.find(kMarker);
  if (marker == std::string_view::npos || marker == 0) return std::nullopt;
  const std::size_t before_id = part.rfind('_', marker - 1);
  if (before_id == std::string_view::npos || before_id == 0) return std::nullopt;
  const std::string_view id = number_field(part, before_id + 1);
  if (id.empty()) return std::nullopt;
  // The plug-in's name follows: `file`, or `onlinetext`.
  const std::size_t end = std::min(part.find('_', marker + kMarker.size()), part.size() - 1) + 1;
  return SiteName{.person = part.substr(0, before_id), .id = id, .prefix_size = end};
}

std::optional<SiteName> canvas_name(std::string_view part) {
  for (std::size_t at = part.find('_'); at != std::string_view::npos; at = part.find('_', at + 1)) {
    const std::string_view id = number_field(part, at + 1);
    const std::string_view upload = id.empty() ? id : number_field(part, at + id.size() + 2);
    const std::size_t prefix_size = at + id.size() + upload.size() + 3;
    if (at == 0 || upload.empty() || prefix_size == part.size()) continue;
    std::string_view person = part.substr(0, at);
    const bool late = at > 5 && equals_ignoring_case(person.substr(at - 5), "_late");
    if (late) person.remove_suffix(5);
    return SiteName{person, id, upload, late, prefix_size};
  }
  return std::nullopt;
}

bool is_canvas_download(std::span<const std::string_view> parts) {
  std::size_t fitting = 0;
  std::size_t convincing = 0;
  std::size_t worded = 0;
  std::set<std::string_view> uploads;
  std::set<std::string_view> people;
  for (const std::string_view part : parts) {
    const std::optional<SiteName> name = canvas_name(part);
    if (!name) continue;
    ++fitting;
    if (name->id.size() >= 3 && name->upload.size() >= 3) ++convincing;
    if (!is_digit(part[name->prefix_size]) && name->upload.size() >= 3) ++worded;
    uploads.insert(name->upload);
    people.insert(name->person);
  }
  // Real ids are long. Short ones are believed only if they behave as Canvas's do.
  return 2 * fitting > parts.size() &&
         (convincing == fitting ||
          (uploads.size() == fitting && (people.size() > 1 || (fitting > 1 && worded == fitting))));
}

std::string_view classroom_login(std::string_view parent, std::string_view folder) {
  constexpr std::string_view kEnding = "submissions";
  if (!parent.ends_with("-submissions")) return folder;
  const std::string_view slug = parent.substr(0, parent.size() - kEnding.size());
  return folder.starts_with(slug) && folder.size() > slug.size() ? folder.substr(slug.size()) : folder;
}

std::optional<std::string_view> resubmitted_stem(std::string_view stem) {
  const std::size_t dash = stem.rfind('-');
  if (dash == std::string_view::npos || dash == 0 || !is_number(stem.substr(dash + 1))) return std::nullopt;
  return stem.substr(0, dash);
}

}  // namespace gridrun
