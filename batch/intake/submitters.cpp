#include "batch/intake/submitters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "batch/intake/case_names.hpp"
#include "batch/intake/names.hpp"
#include "batch/intake/site_files.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// A file or folder, seen from the folder whose sub-folders are the submitters.
struct Item {
  const File* file = nullptr;  // null for a folder
  std::string_view rest;

  [[nodiscard]] std::string_view top() const { return first_part(rest); }
  [[nodiscard]] std::string_view below_top() const { return after_first_part(rest); }
  [[nodiscard]] bool only_listed() const { return file != nullptr && file->only_listed(); }
  [[nodiscard]] bool in_folder() const {
    return top().size() < rest.size() ||
           (file != nullptr && (file->kind == File::Kind::kBrokenFolder || file->kind == File::Kind::kArchive));
  }
};

std::string_view folder_title(std::string_view folder) {
  return type_of(folder) == FileType::kArchive ? without_whole_extension(folder) : folder;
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
    site_names_.emplace(tops_of(items));
    const auto index = std::ranges::find(items, kGradescopeIndex, &Item::rest);
    gradescope_ = index != items.end() ? read_gradescope_index(*index->file) : Gradescope();
    // What is only listed makes no one a submitter, so it comes when the submitters are known.
    for (const bool only_listed : {false, true}) {
      for (const Item& item : items) {
        if (item.only_listed() == only_listed) attribute(item);
      }
    }
  }

  Submitters finish() {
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
    return {std::move(submitters), std::move(unowned_)};
  }

 private:
  using Gradescope = std::map<std::string, std::vector<Member>, std::less<>>;

  struct Found {
    Submitter submitter;
    std::string full_name;  // for when another has the same name
  };

  static std::vector<std::string_view> tops_of(const std::vector<Item>& items) {
    std::vector<std::string_view> tops;
    for (const Item& item : items) {
      const std::string_view top = item.top();
      if (item.file != nullptr && !item.only_listed() && (tops.empty() || tops.back() != top)) tops.push_back(top);
    }
    return tops;
  }

  bool strip_single_folder(std::vector<Item>& items) {
    std::string_view only;
    for (const Item& item : items) {
      if (item.only_listed()) continue;
      if (item.in_folder()) {
        if (!only.empty() && item.top() != only) return false;
        only = item.top();
      } else if (attribution_.is_work(*item.file) || item.rest == kGradescopeIndex) {
        return false;
      }
    }
    if (only.empty() || is_case_folder(only) || SiteNames({&only, 1}).read(only)) return false;
    if (classroom_login(title_, only) != only) return false;

    title_ = folder_title(only);
    std::vector<Item> inside;
    for (const Item& item : items) {
      if (item.top() == only && !item.below_top().empty()) {
        inside.push_back({item.file, item.below_top()});
      } else if (item.only_listed()) {
        unowned_.push_back(item.file);
      } else if (item.file != nullptr) {
        add(&loose(), {.file = item.file, .own_name = item.rest});
      }
    }
    items = std::move(inside);
    return true;
  }

  void attribute(const Item& item) {
    const std::string_view top = item.top();
    const std::optional<SiteName> site = site_names_->read(top);
    SubmittedFile submitted{.file = item.file, .own_name = item.rest};
    if (site) {
      submitted.own_name = site->prefix_size == top.size() ? item.below_top() : item.rest.substr(site->prefix_size);
      submitted.attempt = site->attempt;
      submitted.part = site->part;
      submitted.may_be_renamed = site->site == Site::kCanvas && !item.in_folder();
    }
    may_add_ = !item.only_listed();
    if (!attribution_.only_submitter.empty()) {
      Found* const found = find("", attribution_.only_submitter, "");
      if (found != nullptr && site && site->late) found->submitter.late = true;
      add(found, submitted);
    } else if (site) {
      add(find_on_site(*site, item), submitted);
    } else if (item.in_folder() && !is_case_folder(top)) {
      submitted.own_name = item.below_top();
      add(find_by_folder(top), submitted);
    } else if (item.only_listed()) {
      add(last_loose_root_ == root_ ? last_loose_ : nullptr, submitted);
    } else if (!item.in_folder() && attribution_.stands_alone && attribution_.stands_alone(*item.file)) {
      Found* const found = find_by_top(top, without_extension(top));
      found->submitter.stands_alone = true;
      add(found, submitted);
    } else {
      add(&loose(), submitted);
    }
  }

  Found* find_on_site(const SiteName& site, const Item& item) {
    Found* const found = find(fmt::format("id:{}:{}", site.id, site.person), site.person, site.id);
    if (found == nullptr) return nullptr;
    Submitter& submitter = found->submitter;
    if (submitter.id.empty()) submitter.id = site.id;
    submitter.late = submitter.late || site.late;
    submitter.identity.site = site.site;
    if (submitter.identity.feedback_name.empty())
      submitter.identity.feedback_name = feedback_name_for(site, item.top());
    if (site.id.empty()) submitter.doubt = message("site.no-group");
    if (site.part != SiteName::Part::kReceipt || item.file == nullptr) return found;
    if (const Receipt receipt = read_receipt(*item.file); !receipt.name.empty()) {
      submitter.name = receipt.name;
      submitter.id = receipt.user;
      found->full_name = fmt::format("{} ({})", receipt.name, receipt.user);
    }
    return found;
  }

  Found* find_by_folder(std::string_view top) {
    const auto members = gradescope_.find(top);
    if (members == gradescope_.end()) return find_by_top(top, classroom_login(title_, folder_title(top)));
    std::string names;
    for (const Member& member : members->second) names += (names.empty() ? "" : ", ") + member.name;
    Found* const found = find_by_top(top, names.empty() ? top : names);
    if (found == nullptr) return nullptr;
    found->submitter.identity.site = Site::kGradescope;
    if (members->second.size() > 1) found->submitter.identity.members = members->second;
    if (members->second.size() == 1) found->submitter.id = members->second.front().id;
    return found;
  }

  Found* find_by_top(std::string_view top, std::string_view name) {
    return find(fmt::format("top:{}{}", root_->home, top), name,
                several_roots_ ? display_name(root_->home) + std::string(top) : top);
  }

  Found& loose() {
    if (last_loose_ == nullptr || last_loose_root_ != root_) {
      may_add_ = true;
      last_loose_ = find("loose:" + root_->home, title_, several_roots_ ? display_name(root_->home) : "loose files");
      last_loose_root_ = root_;
      last_loose_->submitter.loose = true;
    }
    return *last_loose_;
  }

  /// Null if there is no such submitter yet, and the item at hand may not add one.
  Found* find(const std::string& key, std::string_view name, std::string_view distinction) {
    if (!may_add_ && !found_.contains(key)) return nullptr;
    const auto [place, added] = found_.try_emplace(key);
    if (added) {
      place->second.submitter.name = name;
      place->second.full_name = fmt::format("{} ({})", name, distinction);
    }
    return &place->second;
  }

  void add(Found* found, const SubmittedFile& submitted) {
    if (submitted.file == nullptr) return;
    found != nullptr ? found->submitter.files.push_back(submitted) : unowned_.push_back(submitted.file);
  }

  const Attribution& attribution_;
  bool several_roots_;
  std::map<std::string, Found> found_;
  std::vector<const File*> unowned_;
  bool may_add_ = true;

  // Of the root being sorted.
  const Root* root_ = nullptr;
  std::string title_;
  std::optional<SiteNames> site_names_;
  Gradescope gradescope_;

  // Spares a look-up for each of thousands of loose files.
  Found* last_loose_ = nullptr;
  const Root* last_loose_root_ = nullptr;
};

}  // namespace

Submitters find_submitters(const Listing& listing, const Attribution& attribution) {
  std::vector<std::vector<Item>> items(listing.roots().size());
  if (items.size() == 1) items[0].reserve(listing.files().size() + listing.roots()[0].folders.size());
  for (const File& file : listing.files()) items[file.root].push_back({&file, file.below});

  SubmitterFinder finder(attribution, items.size() > 1);
  for (std::size_t root = 0; root < items.size(); ++root)
    finder.add_root(listing.roots()[root], std::move(items[root]));
  return finder.finish();
}

}  // namespace gridrun
