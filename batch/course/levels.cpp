#include "batch/course/levels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "batch/course/course_sites.hpp"
#include "core/cases/case_names.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// A file or folder, seen from the folder that the hand-ins are in.
struct Item {
  const File* file = nullptr;  // null for a folder
  std::string_view rest;

  [[nodiscard]] std::string_view top() const { return first_part(rest); }
  [[nodiscard]] bool only_listed() const { return file != nullptr && file->only_listed(); }
  [[nodiscard]] bool in_folder() const {
    return top().size() < rest.size() ||
           (file != nullptr && (file->kind == File::Kind::kBrokenFolder || file->kind == File::Kind::kArchive));
  }
};

std::string_view folder_title(std::string_view folder) {
  return type_of(folder) == FileType::kArchive ? without_whole_extension(folder) : folder;
}

/// The files and folders of the PATHs that have one home, without the teacher's own.
std::vector<Item> items_of(const Root& own, std::span<const File* const> files, const Course& course,
                           std::vector<const File*>& unowned) {
  std::vector<std::string> teachers;
  for (const std::string& path : course.options.own_paths) {
    std::error_code absent;
    const std::string relative = path.empty() ? "" : std::filesystem::relative(path, own.home, absent);
    if (!relative.empty() && !relative.starts_with('.'))
      teachers.push_back(own.home + relative.substr(0, relative.find_last_not_of('/') + 1));
  }
  const auto is_teachers = [&](std::string_view path) {
    return std::ranges::any_of(teachers, [&](const std::string& one) { return is_within(path, one); });
  };
  std::vector<Item> items;
  items.reserve(files.size() + own.folders.size());
  for (const File* file : files)
    if (is_teachers(file->path) && !file->named()) {
      unowned.push_back(file);
    } else {
      items.push_back({file, file->below});
    }
  for (const Folder& folder : own.folders) {
    if (!is_teachers(folder.path)) items.push_back({nullptr, folder.below});
  }
  return items;
}

/// The folders, one in another, that hold all the work, and are no one's own.
std::string_view enclosing_folders(std::span<const Item> items, std::string_view title,
                                   const Attribution& attribution) {
  for (std::string_view found;;) {
    std::string_view inner;
    for (const Item& whole : items) {
      if (whole.only_listed() || !whole.rest.starts_with(found) || whole.rest == found) continue;
      const Item item{whole.file, whole.rest.substr(found.size())};
      const std::string_view own = whole.rest.substr(0, found.size() + item.top().size() + 1);
      if (item.in_folder() ? !inner.empty() && own != inner
                           : attribution.is_work(*item.file) || item.rest == kGradescopeIndex)
        return found;
      if (item.in_folder()) inner = own;
    }
    const std::string_view only = last_part(unclosed(inner));
    if (!inner.ends_with('/') || is_case_folder(only) || SiteNames({&only, 1}).read(only) ||
        classroom_login(title, only) != only)
      return found;
    found = inner;
    title = folder_title(only);
  }
}

/// The first `depth` folders of a name; or fewer, where one is plainly a student's or holds one side of the cases.
std::string_view folders_down_to(int depth, std::string_view name, const RosterIndex& index) {
  std::string_view rest = name;
  for (std::string_view part; depth-- > 0 && (part = first_part(rest)) != rest; rest = after_first_part(rest)) {
    if (is_case_folder(part) || index.is_person(folder_title(part))) break;
  }
  return name.substr(0, name.size() - rest.size());
}

/// Sorts the items of one folder into hand-ins.
class FolderSorter {
 public:
  FolderSorter(std::span<const Item> items, std::string_view title, std::string path, bool is_one, Level& level)
      : title_(title), path_(std::move(path)), is_one_(is_one), level_(level), site_names_(tops_of(items)) {
    const auto index = std::ranges::find(items, kGradescopeIndex, &Item::rest);
    if (index != items.end() && !is_one) gradescope_ = read_gradescope_index(*index->file);
    // What is only listed makes no one a submitter, so it comes when the submitters are known.
    for (const bool only_listed : {false, true}) {
      for (const Item& item : items) {
        if (item.only_listed() == only_listed) add(item);
      }
    }
    level.parents.resize(level.hand_ins.size(), level.parents.size());
  }

 private:
  static std::vector<std::string_view> tops_of(std::span<const Item> items) {
    std::vector<std::string_view> tops;
    for (const Item& item : items) {
      if (item.file != nullptr && !item.only_listed() && (tops.empty() || tops.back() != item.top()))
        tops.push_back(item.top());
    }
    return tops;
  }

  void add(const Item& item) {
    const std::string_view top = item.top();
    const std::optional<SiteName> site = site_names_.read(top);
    const bool own_folder = !is_one_ && !site && item.in_folder() && !is_case_folder(top);
    SubmittedFile submitted{{item.file, own_folder ? after_first_part(item.rest) : item.rest}};
    if (site) {
      submitted.own_name =
          site->prefix_size == top.size() ? after_first_part(item.rest) : item.rest.substr(site->prefix_size);
      submitted.attempt = site->attempt;
      submitted.part = site->part;
      if (site->site == Site::kCanvas && !item.in_folder())
        submitted.earlier_name = without_canvas_suffix(submitted.own_name);
    }

    const std::string key = own_folder         ? std::string(top)
                            : site && !is_one_ ? fmt::format("/{}/{}", site->id, site->person)
                                               : "";
    if (item.only_listed() && !places_.contains(key)) return level_.unowned.push_back(item.file);
    const auto [place, added] = places_.try_emplace(key, level_.hand_ins.size());
    if (added) level_.hand_ins.push_back(own_folder ? of_folder(top) : key.empty() ? of_loose_files() : of_site(*site));
    HandIn& hand_in = level_.hand_ins[place->second];
    if (site) hand_in.who.came_late |= site->late;
    if (site && !is_one_) read_site_file(*site, item, hand_in);
    if (item.file != nullptr) hand_in.files.push_back(std::move(submitted));
  }

  static HandIn named(std::string_view name, std::string_view distinction) {
    return {.who = {.submitter = std::string(name), .label = std::string(name)},
            .distinction = std::string(distinction)};
  }

  [[nodiscard]] HandIn of_loose_files() const {
    HandIn hand_in = named(title_, path_.empty() ? "loose files" : path_);
    hand_in.form = is_one_ ? HandIn::Form::kWholePath : HandIn::Form::kLoose;
    return hand_in;
  }

  [[nodiscard]] HandIn of_folder(std::string_view top) const {
    const auto listed = gradescope_.find(top);
    if (listed == gradescope_.end()) return named(classroom_login(title_, folder_title(top)), path_ + std::string(top));
    const std::vector<Member>& members = listed->second;
    std::string names;
    for (const Member& member : members) names += (names.empty() ? "" : ", ") + member.name;
    HandIn hand_in = named(names.empty() ? top : names, path_ + std::string(top));
    hand_in.who.site = Site::kGradescope;
    if (members.size() > 1) {
      hand_in.who.members = members;
    } else {
      hand_in.who.id = members.front().id;
    }
    return hand_in;
  }

  static HandIn of_site(const SiteName& site) {
    HandIn hand_in = named(site.site == Site::kMoodle ? moodle_unescaped(site.person) : site.person, site.id);
    hand_in.who.id = site.id;
    hand_in.who.site = site.site;
    if (!site.label.empty()) hand_in.who.label = site.label;
    if (site.id.empty()) hand_in.doubt = message("site.no-group");
    return hand_in;
  }

  static void read_site_file(const SiteName& site, const Item& item, HandIn& hand_in) {
    Identity& who = hand_in.who;
    if (who.feedback_name.empty()) who.feedback_name = feedback_name_for(site, item.top());
    if (site.part != SiteName::Part::kReceipt || item.file == nullptr) return;
    const Receipt receipt = read_receipt(*item.file);
    if (receipt.name.empty()) return;
    who.submitter = who.label = receipt.name;
    who.id = hand_in.distinction = receipt.user;
  }

  std::string_view title_;
  std::string path_;  // empty where it would tell no two hand-ins apart
  bool is_one_;       // all of it is one hand-in
  Level& level_;
  SiteNames site_names_;
  std::map<std::string, std::vector<Member>, std::less<>> gradescope_;
  std::map<std::string, std::size_t> places_;  // in the level's hand-ins
};

}  // namespace

Level hand_ins_at(std::optional<int> depth, const Listing& listing, const Attribution& attribution) {
  std::map<std::string_view, std::pair<const Root*, std::vector<const File*>>> homes;
  for (const Root& root : listing.roots()) {
    if (const Root*& first = homes[root.home].first; first == nullptr || first->folders.empty()) first = &root;
  }
  for (const File& file : listing.files()) homes[listing.roots()[file.root].home].second.push_back(&file);

  Level level;
  for (const auto& [home, content] : homes) {
    const Root& own = *content.first;
    const std::vector<Item> items = items_of(own, content.second, attribution.course, level.unowned);
    const std::string_view enclosing = depth ? "" : enclosing_folders(items, own.title, attribution);
    std::map<std::string_view, std::vector<Item>> folders;
    for (const Item& item : items) {
      const std::string_view folder =
          depth > 0 ? folders_down_to(*depth, item.rest, *attribution.course.index) : enclosing;
      // What lies beside an enclosing folder is no work, but may be an answer to what is loose in it.
      const std::string_view rest =
          item.rest.starts_with(folder) ? item.rest.substr(folder.size()) : last_part(item.rest);
      if (!rest.empty()) folders[folder].push_back({item.file, rest});
    }
    for (const auto& [folder, inside] : folders) {
      const std::string path =
          (listing.roots().size() > 1 ? display_name(own.home) : "") + std::string(depth ? folder : "");
      FolderSorter(inside, folder.empty() ? own.title : folder_title(last_part(unclosed(folder))), path,
                   depth == kPathLevel, level);
    }
  }
  return level;
}

}  // namespace gridrun
