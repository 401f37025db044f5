#include "batch/intake/submitters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "batch/intake/case_names.hpp"
#include "batch/intake/course_sites.hpp"
#include "batch/intake/names.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// A file or folder, seen from the folder whose sub-folders are the submitters.
struct Item {
  const File* file = nullptr;  // null for a folder
  std::string_view rest;

  [[nodiscard]] std::string_view top() const { return rest.substr(0, rest.find('/')); }
  [[nodiscard]] std::string_view below_top() const { return rest.substr(std::min(top().size() + 1, rest.size())); }
  [[nodiscard]] bool in_folder() const {
    return top().size() < rest.size() || (file != nullptr && file->kind == File::Kind::kBrokenFolder);
  }
};

std::string_view folder_title(std::string_view folder) {
  return is_zip_name(folder) ? without_extension(folder) : folder;
}

class SubmitterFinder {
 public:
  SubmitterFinder(const Attribution& attribution, bool several_roots)
      : attribution_(attribution), several_roots_(several_roots) {}

  void add_root(const Root& root, std::vector<Item> items) {
    root_ = &root;
    title_ = root.title;
    for (const Folder& folder : root.folders) items.push_back({nullptr, folder.below});
    if (attribution_.only_submitter.empty()) {
      while (strip_single_folder(items)) continue;
    }
    canvas_ = is_canvas_download(tops_of(items));
    for (const Item& item : items) attribute(item);
  }

  std::vector<Submitter> finish() {
    std::map<std::string, int> uses;
    for (const auto& [key, found] : found_) ++uses[found.submitter.name];
    std::set<std::string> taken;
    std::vector<Submitter> submitters;
    for (auto& [key, found] : found_) {
      Submitter& submitter = submitters.emplace_back(std::move(found.submitter));
      const std::string wanted = uses[submitter.name] > 1 ? found.full_name : submitter.name;
      submitter.name = wanted;
      for (int number = 2; !taken.insert(submitter.name).second; ++number) {
        submitter.name = fmt::format("{} ({})", wanted, number);
      }
      // The listing is in name order.
      if (!std::ranges::is_sorted(submitter.files, {}, &SubmittedFile::file))
        std::ranges::sort(submitter.files, {}, &SubmittedFile::file);
    }
    sort_naturally(submitters, [](const Submitter& submitter) -> std::string_view { return submitter.name; });
    return submitters;
  }

 private:
  struct Found {
    Submitter submitter;
    std::string full_name;  // for when another has the same name
  };

  /// Those that could be Canvas's: it hands out only files, zips among them.
  static std::vector<std::string_view> tops_of(const std::vector<Item>& items) {
    std::vector<std::string_view> tops;
    for (const Item& item : items) {
      const std::string_view top = item.top();
      if (item.file != nullptr && (tops.empty() || tops.back() != top)) tops.push_back(top);
    }
    return tops;
  }

  bool strip_single_folder(std::vector<Item>& items) {
    std::string_view only;
    for (const Item& item : items) {
      if (item.in_folder()) {
        if (!only.empty() && item.top() != only) return false;
        only = item.top();
      } else if (attribution_.is_work(*item.file)) {
        return false;
      }
    }
    if (only.empty() || is_case_folder(only) || moodle_name(only) || is_canvas_download({&only, 1})) return false;

    if (classroom_login(title_, only) != only) return false;
    title_ = folder_title(only);
    std::vector<Item> inside;
    for (const Item& item : items) {
      const bool deeper = item.in_folder() && !item.below_top().empty();
      if (deeper) inside.push_back({item.file, item.below_top()});
      if (!deeper && item.file != nullptr) add(loose(), {.file = item.file, .own_name = item.rest});
    }
    items = std::move(inside);
    return true;
  }

  void attribute(const Item& item) {
    const std::string_view top = item.top();
    std::optional<SiteName> site = moodle_name(top);
    if (!site && canvas_) site = canvas_name(top);

    SubmittedFile submitted{.file = item.file, .own_name = item.rest};
    if (site) {
      submitted.own_name = site->prefix_size == top.size() ? item.below_top() : item.rest.substr(site->prefix_size);
      submitted.upload = site->upload;
      submitted.late = site->late;
    }
    if (!attribution_.only_submitter.empty()) {
      add(find("", attribution_.only_submitter, ""), submitted);
    } else if (site) {
      Found& found = find(fmt::format("id:{}:{}", site->id, site->person), site->person, site->id);
      found.submitter.id = site->id;
      add(found, submitted);
    } else if (item.in_folder() && !is_case_folder(top)) {
      submitted.own_name = item.below_top();
      add(find_by_top(top, classroom_login(title_, folder_title(top))), submitted);
    } else if (!item.in_folder() && attribution_.stands_alone && attribution_.stands_alone(*item.file)) {
      add(find_by_top(top, without_extension(top)), submitted);
    } else {
      add(loose(), submitted);
    }
  }

  Found& find_by_top(std::string_view top, std::string_view name) {
    return find(fmt::format("top:{}{}", root_->home, top), name,
                several_roots_ ? display_name(root_->home) + std::string(top) : top);
  }

  Found& loose() {
    if (last_loose_ == nullptr || last_loose_root_ != root_) {
      last_loose_ = &find("loose:" + root_->home, title_, several_roots_ ? display_name(root_->home) : "loose files");
      last_loose_root_ = root_;
      last_loose_->submitter.loose = true;
    }
    return *last_loose_;
  }

  Found& find(const std::string& key, std::string_view name, std::string_view distinction) {
    const auto [place, added] = found_.try_emplace(key);
    if (added) {
      place->second.submitter.name = name;
      place->second.full_name = fmt::format("{} ({})", name, distinction);
    }
    return place->second;
  }

  static void add(Found& found, const SubmittedFile& submitted) {
    if (submitted.file == nullptr) return;
    found.submitter.files.push_back(submitted);
    found.submitter.late = found.submitter.late || submitted.late;
  }

  const Attribution& attribution_;
  bool several_roots_;
  std::map<std::string, Found> found_;

  // Of the root being sorted.
  const Root* root_ = nullptr;
  std::string title_;
  bool canvas_ = false;

  // Spares a look-up for each of thousands of loose files.
  Found* last_loose_ = nullptr;
  const Root* last_loose_root_ = nullptr;
};

}  // namespace

std::vector<Submitter> find_submitters(const Listing& listing, const Attribution& attribution) {
  std::vector<std::vector<Item>> items(listing.roots().size());
  if (items.size() == 1) items[0].reserve(listing.files().size() + listing.roots()[0].folders.size());
  for (const File& file : listing.files()) items[file.root].push_back({&file, file.below});

  SubmitterFinder finder(attribution, items.size() > 1);
  for (std::size_t root = 0; root < items.size(); ++root)
    finder.add_root(listing.roots()[root], std::move(items[root]));
  return finder.finish();
}

bool uploaded_before(std::string_view first, std::string_view second) {
  return std::pair(first.size(), first) < std::pair(second.size(), second);
}

}  // namespace gridrun
