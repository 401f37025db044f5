#include "batch/course/submitters.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "batch/course/roster/matcher.hpp"
#include "core/cases/case_names.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

using Form = HandIn::Form;

std::string stem_of_file(const SubmittedFile& submitted) {
  return std::string(stem_of(without_whole_extension(last_part(submitted.own_name))));
}

/// A level, and what the roster makes of the name of each of its folders and loose files.
class MatchedLevel {
 public:
  MatchedLevel(Level level, const Attribution& attribution) : level_(std::move(level)), attribution_(&attribution) {
    for (std::size_t i = 0; i < level_.hand_ins.size(); ++i) {
      const HandIn& hand_in = level_.hand_ins[i];
      if (hand_in.form != Form::kLoose)
        add({hand_in.who.label, hand_in.who.id, hand_in.who.site, !hand_in.files.empty()}, i);
      for (const SubmittedFile& one :
           std::span(hand_in.files).first(hand_in.form == Form::kLoose ? hand_in.files.size() : 0))
        add({one.file->only_listed() ? "" : stem_of_file(one), "", {}, attribution.is_work(*one.file)}, i, one.file);
    }
    found_.matches.resize(labels_.size());
    if (!attribution.course.index) return;
    drop_small_numbers();
    found_ = match_class(*attribution.course.index, labels_);
    any_matches_ = std::ranges::any_of(found_.matches, [](const Match& one) { return !one.students.empty(); });
  }

  [[nodiscard]] const Fit& fit() const { return found_.fit; }
  [[nodiscard]] std::size_t size() const { return folders_ + work_files_; }
  [[nodiscard]] bool is_one_folder() const { return level_.parents.empty() || level_.parents.back() == 0; }

  /// Whether this level names the owners rather than one above it, which would then be that of sections.
  [[nodiscard]] bool beats(const MatchedLevel& above) const {
    if (fit().owners == 0 || above.fit().owners == 0) return fit().owners > 0;
    if (above.fit().telling) return fit().telling && fit().owners > above.size();
    return fit().owners > above.size() || (fit().telling && !above.fit().known && fit().owners >= above.fit().owners);
  }

  void drop_labels() { std::ranges::fill(labels_, Label()); }

  /// The loose files that are someone's become hand-ins.
  Level split() && {
    std::vector<HandIn> all;
    std::map<std::pair<std::size_t, std::string>, std::size_t> places;
    for (std::size_t i = 0, label = 0; i < level_.hand_ins.size(); ++i) {
      HandIn& hand_in = level_.hand_ins[i];
      if (hand_in.form != Form::kLoose) hand_in.who.label = labels_[label++].name;
      std::vector<SubmittedFile> loose;
      if (hand_in.form == Form::kLoose) loose.swap(hand_in.files);
      hand_in.files.reserve(loose.size());
      for (SubmittedFile& one : loose) {
        const std::string key = owner_key(one, label);
        const auto [place, added] = places.try_emplace({i, key}, all.size());
        if (!key.empty() && added)
          all.push_back({{.submitter = stem_of_file(one), .label = labels_[label].name},
                         Form::kLoneFile,
                         std::string(one.file->name)});
        if (!key.empty() && !added) join(all[place->second], one, label);
        one.named_for_owner = !key.empty();
        (key.empty() ? hand_in : all[place->second]).files.push_back(std::move(one));
        ++label;
      }
      // The folder's own name says nothing of files that lie beside other people's.
      const bool is_alone = std::ranges::equal_range(level_.parents, level_.parents[i]).size() == 1 &&
                            places.upper_bound({i, ""}) == places.end();
      if (hand_in.form == Form::kLoose && attribution_->course.index &&
          (!is_alone || is_small_number(hand_in.who.label)))
        hand_in.who.label.clear();
      if (hand_in.form != Form::kLoose || !hand_in.files.empty() || is_alone) all.push_back(std::move(hand_in));
    }
    return {std::move(all), {}, std::move(level_.unowned)};
  }

 private:
  void add(Label label, std::size_t hand_in, const File* file = nullptr) {
    (file != nullptr ? work_files_ : folders_) += label.is_work ? 1 : 0;
    labels_.push_back(std::move(label));
    sources_.emplace_back(hand_in, file);
  }

  /// Tests and their folders are numbered too. Those numbers recur from one folder to the next, or lie in a folder
  /// beside some student's. A file's counts only where most hand-ins are files, and not as one side of a test.
  void drop_small_numbers() {
    std::map<std::vector<std::string>, std::size_t> parents;
    std::set<std::size_t> with_students;
    bool recur = false;
    std::vector<std::size_t> small;
    for (std::size_t i = 0; i < labels_.size(); ++i) {
      const std::size_t parent = level_.parents[sources_[i].first];
      if (attribution_->course.index->is_person(labels_[i].name)) with_students.insert(parent);
      if (!is_small_number(labels_[i].name)) continue;
      recur = recur || parents.try_emplace(words_of(labels_[i].name), parent).first->second != parent;
      small.push_back(i);
    }
    for (const std::size_t i : small) {
      const auto [hand_in, file] = sources_[i];
      const bool beside_students = !with_students.empty() && !with_students.contains(level_.parents[hand_in]);
      const bool like_test =
          file != nullptr &&
          (work_files_ <= folders_ ||
           (!folder_of(file->below).empty() && !is_text_name(file->name) && !attribution_->stands_alone(*file)));
      if (recur || beside_students || like_test || level_.hand_ins[hand_in].form == Form::kWholePath)
        labels_[i].name.clear();
    }
  }

  /// The same for the loose files of one owner; empty for a file that stays with the rest.
  [[nodiscard]] std::string owner_key(const SubmittedFile& submitted, std::size_t label) const {
    const File& file = *submitted.file;
    const Match& match = found_.matches[label];
    if (match.outcome == Match::Outcome::kSure || match.students.size() == 1)
      return fmt::format("rows {}", match.students.front());
    if (!file.only_listed() && submitted.own_name == last_part(submitted.own_name) && attribution_->stands_alone(file))
      return fmt::format("file {}", file.name);

    // Work under a mistyped name must not drop out.
    const bool is_work = labels_[label].is_work;
    if (!attribution_->course.index || labels_[label].name.empty() || !(is_work || could_hold_work(submitted)))
      return "";
    const bool among_files = is_work && any_matches_ && work_files_ > folders_;
    if (match.students.empty() && type_of(file.name) != FileType::kOtherArchive && !among_files) return "";
    std::vector<std::string> tokens = CaseName(labels_[label].name).tokens;
    if (tokens.size() > 1 && is_small_number(tokens.back())) tokens.pop_back();
    return fmt::format("stem {}", fmt::join(tokens, " "));
  }

  /// It is named for what its files' names have in common. A doubt about one of them is about all.
  void join(HandIn& hand_in, const SubmittedFile& one, std::size_t label) const {
    std::string& name = hand_in.who.submitter;
    const std::string other = stem_of_file(one);
    const std::size_t common = std::ranges::mismatch(name, other).in1 - name.begin();
    const std::size_t end = name.find_last_not_of(" _-.", name.find_last_of(" _-.", common));
    if (common < name.size() && name.find_first_of(" _-.") <= common && end != std::string::npos) name.resize(end + 1);
    if (found_.matches[label].outcome == Match::Outcome::kShort) hand_in.who.label = labels_[label].name;
    hand_in.form = Form::kFolder;
  }

  Level level_;
  const Attribution* attribution_;
  std::vector<Label> labels_;
  std::vector<std::pair<std::size_t, const File*>> sources_;  // of each label: its hand-in, and a loose file or null
  std::size_t folders_ = 0;
  std::size_t work_files_ = 0;
  ClassMatch found_;
  bool any_matches_ = false;
};

std::optional<MatchedLevel> best_level(const Listing& listing, const Attribution& attribution) {
  constexpr std::ptrdiff_t kDeepest = 6;
  std::ptrdiff_t deepest = 0;
  for (const File& file : listing.files()) deepest = std::max(deepest, std::ranges::count(file.below, '/'));
  std::optional<MatchedLevel> best;
  for (int depth = kPathLevel; depth <= std::min(deepest, kDeepest); ++depth) {
    MatchedLevel level(hand_ins_at(depth, listing, attribution), attribution);
    if (best ? !level.beats(*best) : level.fit().owners == 0) continue;
    // `3/1/` and `3/2/` may be two tests of student 3, or two students in week 3.
    if (best && best->fit().known && !level.fit().telling && level.is_one_folder()) level.drop_labels();
    best = std::move(level);
    if (best->fit().telling && best->size() == attribution.course.roster->students.size() &&
        best->fit().owners == best->size())
      break;
  }
  return best;
}

void name_apart(std::vector<HandIn>& hand_ins) {
  std::map<std::string, int> uses;
  for (const HandIn& hand_in : hand_ins) ++uses[hand_in.who.submitter];
  std::set<std::string> taken;
  for (HandIn& hand_in : hand_ins) {
    std::string& name = hand_in.who.submitter;
    const std::string wanted = uses[name] > 1 ? fmt::format("{} ({})", name, hand_in.distinction) : name;
    name = wanted;
    for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{} ({})", wanted, number);
  }
  sort_naturally(hand_ins, [](const HandIn& hand_in) -> std::string_view { return hand_in.who.submitter; });
}

HandIn all_as_one(std::span<HandIn> hand_ins, const std::string& name) {
  HandIn all{{.submitter = name, .label = name}, Form::kWholePath};
  for (HandIn& one : hand_ins) {
    all.who.came_late |= one.who.came_late;
    std::ranges::move(one.files, std::back_inserter(all.files));
  }
  return all;
}

}  // namespace

Submitters find_submitters(const Listing& listing, const Attribution& attribution) {
  const std::string& only = attribution.only_submitter;
  std::optional<MatchedLevel> best =
      only.empty() && attribution.course.roster ? best_level(listing, attribution) : std::nullopt;
  const bool fit_roster = best.has_value();
  if (!best)
    best.emplace(hand_ins_at(only.empty() ? std::nullopt : std::optional(kPathLevel), listing, attribution),
                 attribution);
  Level level = std::move(*best).split();
  if (!only.empty() && !level.hand_ins.empty()) level.hand_ins = {all_as_one(level.hand_ins, only)};
  name_apart(level.hand_ins);
  for (HandIn& hand_in : level.hand_ins) {
    if (!std::ranges::is_sorted(hand_in.files, {}, &SubmittedFile::file))
      std::ranges::sort(hand_in.files, {}, &SubmittedFile::file);
  }
  return {std::move(level.hand_ins), std::move(level.unowned), fit_roster};
}

}  // namespace gridrun
