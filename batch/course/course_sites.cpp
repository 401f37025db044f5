#include "batch/course/course_sites.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <ctime>
#include <set>

#include "batch/course/yaml.hpp"
#include "batch/run/files/read_file.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

/// The digits from `start` up to the next `_`.
std::string_view number_field(std::string_view part, std::size_t start) {
  const std::size_t end = part.find('_', start);
  return end != kNowhere && is_number(part.substr(start, end - start)) ? part.substr(start, end - start) : "";
}

/// Reads a time of this form from the start of `text`. Returns it in a form that sorts, and how much was read.
std::optional<std::pair<std::string, std::size_t>> read_time(std::string_view text, const char* form) {
  const std::string terminated(text);
  std::tm time{};
  const char* const end = strptime(terminated.c_str(), form, &time);
  if (end == nullptr) return std::nullopt;
  return std::pair(fmt::format("{:04}{:02}{:02}{:02}{:02}{:02}", time.tm_year + 1900, time.tm_mon + 1, time.tm_mday,
                               time.tm_hour, time.tm_min, time.tm_sec),
                   end - terminated.c_str());
}

/// `Full Name_ID_assignsubmission_file`, with or without `_` and more. Students in no group have no ID.
std::optional<SiteName> moodle_name(std::string_view part) {
  constexpr std::string_view kMarker = "_assignsubmission_";
  const std::size_t marker = part.find(kMarker);
  if (marker == kNowhere || marker == 0) return std::nullopt;
  SiteName name{.site = Site::kMoodle, .person = part.substr(0, marker)};
  if (const std::size_t before_id = name.person.rfind('_'); before_id != kNowhere) {
    name.id = number_field(part, before_id + 1);
    if (!name.id.empty()) name.person = part.substr(0, before_id);
  }
  const std::size_t plug_in = marker + kMarker.size();
  if (part.substr(plug_in).starts_with("onlinetext")) name.part = SiteName::Part::kTextBox;
  name.prefix_size = std::min(part.find('_', plug_in), part.size() - 1) + 1;
  return name;
}

/// Reads `FILEID_ORIGINAL`, `text.html` or `link.html`, which starts at `at`.
bool read_canvas_file(std::string_view part, std::size_t at, SiteName& name) {
  const bool text_box = part.substr(at) == "text.html" || part.substr(at) == "link.html";
  name.part = text_box ? SiteName::Part::kTextBox : SiteName::Part::kUpload;
  name.file_id = number_field(part, at);
  name.prefix_size = text_box ? at : at + name.file_id.size() + 1;
  return text_box || (!name.file_id.empty() && name.prefix_size < part.size());
}

/// `[LATE_]anon_ANONID_…`
std::optional<SiteName> anonymous_canvas_name(std::string_view part) {
  SiteName name{.site = Site::kCanvas, .late = part.starts_with("LATE_")};
  const std::size_t start = name.late ? 5 : 0;
  const std::size_t end = part.find('_', start + 5);
  if (!part.substr(start).starts_with("anon_") || end == kNowhere || !read_canvas_file(part, end + 1, name))
    return std::nullopt;
  name.person = part.substr(start, end - start);
  name.id = name.person.substr(5);
  return is_number(name.id) && name.id.size() != 5 ? std::nullopt : std::optional(name);
}

/// `NAME[_LATE]_USERID_…`, with the first USERID that fits from `from` on.
std::optional<SiteName> canvas_name_from(std::string_view part, std::size_t from) {
  for (std::size_t at = part.find('_', from); at != kNowhere; at = part.find('_', at + 1)) {
    SiteName name{.site = Site::kCanvas, .person = part.substr(0, at), .id = number_field(part, at + 1)};
    if (name.id.empty() || !read_canvas_file(part, at + name.id.size() + 2, name)) continue;
    name.late = at >= 5 && equals_ignoring_case(name.person.substr(at - 5), "_late");
    if (name.late) name.person.remove_suffix(5);
    if (name.person.empty()) name.person = name.id;
    return name;
  }
  return std::nullopt;
}

/// The other reading of three numbers in a row: the first ends a group's name, as in `team_1_1001_50001_main.c`.
std::optional<SiteName> as_canvas_group(std::string_view part, const SiteName& name) {
  if (name.late) return std::nullopt;
  const std::optional<SiteName> group = canvas_name_from(part, name.id.data() - part.data());
  return group && group->id.data() == name.file_id.data() ? group : std::nullopt;
}

std::optional<SiteName> canvas_name(std::string_view part, std::size_t file_digits) {
  if (std::optional<SiteName> anonymous = anonymous_canvas_name(part)) return anonymous;
  std::optional<SiteName> name = canvas_name_from(part, 0);
  std::optional<SiteName> group = name ? as_canvas_group(part, *name) : std::nullopt;
  if (!group) return name;
  const auto fits = [&](const SiteName& one) { return one.file_id.size() == file_digits; };
  if (file_digits > 0 && fits(*name) != fits(*group)) return fits(*name) ? name : group;
  // A group's number is short, and a file's id is no shorter than a user's.
  const bool long_file_id = group->file_id.empty() || group->file_id.size() >= group->id.size();
  return name->id.size() < 3 && group->id.size() >= 3 && long_file_id ? group : name;
}

bool is_canvas_download(std::span<const std::string_view> parts, std::size_t file_digits) {
  std::size_t fitting = 0;
  std::size_t convincing = 0;
  std::size_t worded = 0;
  std::set<std::pair<std::string_view, std::string_view>> files;
  std::set<std::string_view> people;
  for (const std::string_view part : parts) {
    const std::optional<SiteName> name = canvas_name(part, file_digits);
    if (!name) continue;
    ++fitting;
    const bool long_file_id = name->file_id.empty() || name->file_id.size() >= 3;
    if (name->id.size() >= 3 && long_file_id) ++convincing;
    if (!is_digit(part[name->prefix_size]) && long_file_id) ++worded;
    files.emplace(name->file_id, name->file_id.empty() ? name->id : "");
    people.insert(name->person);
  }
  // Real ids are long. Short ones are believed only if they behave as Canvas's do.
  return 2 * fitting > parts.size() &&
         (convincing == fitting ||
          (files.size() == fitting && (people.size() > 1 || (fitting > 1 && worded == fitting))));
}

/// `ASSIGNMENT_USER_attempt_TIME_FILE`, or its receipt, with `attempt` in any language. The person is still
/// `ASSIGNMENT_USER`.
std::optional<SiteName> blackboard_name(std::string_view part) {
  std::size_t start = part.find("_20");
  std::optional<std::pair<std::string, std::size_t>> time;
  while (start != kNowhere && !(time = read_time(part.substr(++start), "%Y-%m-%d-%H-%M-%S")))
    start = part.find("_20", start);
  const std::size_t marker = time && start > 2 ? part.rfind('_', start - 2) : kNowhere;
  if (marker == kNowhere || is_digit(part[start - 2]) || part.find('_') == marker) return std::nullopt;
  const std::size_t end = start + time->second;
  const bool receipt = part.substr(end) == ".txt";
  return SiteName{.site = Site::kBlackboard,
                  .person = part.substr(0, marker),
                  .label = part.substr(0, marker),
                  .attempt = time->first,
                  .part = receipt ? SiteName::Part::kReceipt : SiteName::Part::kUpload,
                  .prefix_size = receipt ? 0 : std::min(end + 1, part.size())};
}

/// `Sep 24, 2024 926 PM`
std::optional<std::string> brightspace_time(std::string_view text) {
  std::string spaced(text);
  std::erase(spaced, ':');
  // Without a sign between them, the hours would take a digit of the minutes.
  const std::size_t last_digit = spaced.find_last_of("0123456789");
  if (last_digit == kNowhere || last_digit < 2) return std::nullopt;
  spaced.insert(last_digit - 1, ":");
  for (const char* form : {"%b %d, %Y %I:%M %p", "%d %b, %Y %I:%M %p", "%d %b %Y %I:%M %p", "%d %b %Y %H:%M"}) {
    if (const auto time = read_time(spaced, form); time && time->second == spaced.size()) return time->first;
  }
  return std::nullopt;
}

/// `USER-ASSIGNMENT - Full Name - TIME`, as a folder or before ` - FILE`.
std::optional<SiteName> brightspace_name(std::string_view part) {
  constexpr std::string_view kDash = " - ";
  if (!is_digit(part.front())) return std::nullopt;
  const std::size_t numbers_end = part.find(kDash);
  const std::size_t hyphen = part.find('-');
  const std::size_t start = numbers_end + kDash.size();
  if (numbers_end == kNowhere || hyphen > numbers_end || !is_number(part.substr(0, hyphen)) ||
      !is_number(part.substr(hyphen + 1, numbers_end - hyphen - 1)))
    return std::nullopt;
  std::optional<SiteName> name;
  for (std::size_t dash = part.find(kDash, start); dash != kNowhere;) {
    const std::size_t next = part.find(kDash, dash + kDash.size());
    const std::string_view written = part.substr(0, next).substr(dash + kDash.size());
    const std::optional<std::string> time = brightspace_time(written);
    name = {.site = Site::kBrightspace,
            .person = part.substr(start, dash - start),
            .id = part.substr(0, hyphen),
            .attempt = time.value_or('?' + std::string(written)),
            .prefix_size = next == kNowhere ? part.size() : next + kDash.size()};
    if (time || std::ranges::count_if(written, is_digit) >= 6) return name;
    dash = next;
  }
  return std::nullopt;
}

}  // namespace

SiteNames::SiteNames(std::span<const std::string_view> parts) {
  // Other names have a word and a time too, but it is seldom one word in all of them.
  std::set<std::string_view> markers;
  for (const std::string_view part : parts) {
    if (const std::optional<SiteName> name = canvas_name_from(part, 0); name && !as_canvas_group(part, *name))
      canvas_file_digits_ = std::max(canvas_file_digits_, name->file_id.size());
    if (const std::optional<SiteName> name = blackboard_name(part)) {
      markers.insert(part.substr(name->person.size(), part.find('_', name->person.size() + 1) - name->person.size()));
      const std::string_view known = blackboard_assignment_.value_or(name->person);
      const std::string_view common(known.begin(), std::ranges::mismatch(known, name->person).in1);
      blackboard_assignment_ = common.substr(0, common.rfind('_') + 1);
    }
  }
  canvas_ = is_canvas_download(parts, canvas_file_digits_);
  if (!markers.contains("_attempt") && (canvas_ || markers.size() > 1)) blackboard_assignment_.reset();
}

std::optional<SiteName> SiteNames::read(std::string_view part) const {
  if (part.empty()) return std::nullopt;
  if (std::optional<SiteName> name = moodle_name(part)) return name;
  if (std::optional<SiteName> name = blackboard_assignment_ ? blackboard_name(part) : std::nullopt) {
    name->id = name->person = name->person.substr(blackboard_assignment_->size());
    return name;
  }
  if (std::optional<SiteName> name = brightspace_name(part)) return name;
  return canvas_ ? canvas_name(part, canvas_file_digits_) : std::nullopt;
}

std::string_view classroom_login(std::string_view parent, std::string_view folder) {
  constexpr std::string_view kEnding = "submissions";
  if (!parent.ends_with("-submissions")) return folder;
  const std::string_view slug = parent.substr(0, parent.size() - kEnding.size());
  return folder.starts_with(slug) && folder.size() > slug.size() ? folder.substr(slug.size()) : folder;
}

std::string without_canvas_suffix(std::string_view name) {
  constexpr std::size_t kUuidSize = 36;
  // The suffix goes before the whole extension, as in `a-1.in.txt`.
  for (std::size_t end = name.find('.');; end = name.find('.', end + 1)) {
    const std::string_view stem = name.substr(0, end);
    const std::string_view last = stem.substr(stem.size() - std::min(stem.size(), kUuidSize + 1));
    const bool uuid = last.size() > kUuidSize && last[0] == '-' && std::ranges::count(last, '-') == 5 &&
                      last.find_first_not_of("-0123456789abcdef") == kNowhere;
    const std::size_t dash = uuid ? stem.size() - last.size() : stem.rfind('-');
    if (dash != kNowhere && dash > 0 && (uuid || is_number(stem.substr(dash + 1))))
      return std::string(stem.substr(0, dash)).append(name.substr(stem.size()));
    if (end == kNowhere) return "";
  }
}

std::string moodle_unescaped(std::string_view name) {
  std::string text(name);
  for (const auto& [escape, sign] :
       {std::pair{"amp;", "&"}, {"quot;", "\""}, {"#039;", "'"}, {"lt;", "<"}, {"gt;", ">"}}) {
    for (std::size_t at = 0; (at = text.find(escape, at)) != kNowhere;) text.replace(at, std::strlen(escape), sign);
  }
  return text;
}

std::string moodle_feedback_name(std::string_view person, std::string_view id) {
  // Moodle finds the id after the first `_`, and skips a name that starts with `.` or `~`.
  std::string name(person.substr(std::min(person.find_first_not_of(".~"), person.size())));
  std::ranges::replace_if(name, [](char c) { return std::strchr(R"(_/\:*?"<>|)", c) != nullptr; }, ' ');
  return name.append("_").append(id).append("_assignsubmission_file_/feedback.html");
}

std::string feedback_name_for(const SiteName& name, std::string_view part) {
  if (name.site == Site::kCanvas && !name.file_id.empty())
    return fmt::format("{}feedback.html", part.substr(0, name.prefix_size));
  if (name.site == Site::kMoodle && !name.id.empty()) return moodle_feedback_name(name.person, name.id);
  return "";
}

Receipt read_receipt(const File& file) {
  ReadBuffer buffer;
  const std::string text = FileText(read_start(file, buffer).bytes).utf8();
  Receipt receipt;
  bool in_text_box = false;
  for (LineCursor cursor(text); !cursor.at_end();) {
    std::string_view line = trimmed(cursor.take().whole());
    const std::size_t bracket = line.rfind(" (");
    if (line.starts_with("Name: ") && receipt.name.empty() && bracket > 6 && bracket < line.size()) {
      receipt.name = line.substr(6, bracket - 6);
      receipt.user = line.substr(0, line.rfind(')')).substr(bracket + 2);
    }
    if (line.starts_with("Comments:") || line.starts_with("Files:")) in_text_box = false;
    if (constexpr std::string_view kTitle = "Submission Field:"; line.starts_with(kTitle)) {
      in_text_box = true;
      line.remove_prefix(kTitle.size());
    }
    if (in_text_box && !line.empty() && !trimmed(line).starts_with("There is no ")) receipt.has_text = true;
  }
  return receipt;
}

std::map<std::string, std::vector<Member>, std::less<>> read_gradescope_index(const File& file) {
  ReadBuffer buffer;
  const Content content = read_whole(file, buffer);
  if (!content.fault.empty()) throw Failure(at_path(file.path, content.fault));
  std::string text = FileText(content.bytes).utf8();
  // An export has these ends of a document between its entries.
  for (std::size_t at = text.find("\n..."); at != std::string::npos; at = text.find("\n...", at)) text[++at] = '#';

  Yaml yaml(text, file.path, "site.bad-index");
  std::map<std::string, std::vector<Member>, std::less<>> folders;
  for (const yaml_node_pair_t& folder : yaml.pairs(Yaml::kRoot)) {
    for (const int person : yaml.items(yaml.at(folder.value, ":submitters"))) {
      const std::string number = yaml.text(yaml.at(person, ":sid"));
      folders[yaml.text(folder.key)].push_back(
          {yaml.text(yaml.at(person, ":name")), number.empty() ? yaml.text(yaml.at(person, ":email")) : number});
    }
  }
  return folders;
}

}  // namespace gridrun
