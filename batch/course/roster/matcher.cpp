#include "batch/course/roster/matcher.hpp"

#include <algorithm>
#include <set>

#include "core/games/games.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

using Entry = RosterIndex::Entry;
using Students = std::vector<std::size_t>;

/// A column, and whether it is compared with the site's id and not with the name.
using Key = std::pair<std::size_t, bool>;

/// A cell that stands in a label as the words from `first` up to `end`. The site's id has no words.
struct Hit {
  const Entry* entry = nullptr;
  std::size_t first = 0;
  std::size_t end = 0;

  [[nodiscard]] bool by_id() const { return end == 0; }
  [[nodiscard]] Key key() const { return {entry->column, by_id()}; }
  [[nodiscard]] bool has_same_words(const Hit& other) const { return first == other.first && end == other.end; }
};

struct Reading {
  const Label* label = nullptr;
  std::vector<std::string> words;
  std::vector<Hit> hits;

  [[nodiscard]] bool is_whole(const Hit& hit) const { return hit.first == 0 && hit.end == words.size(); }
};

Students common_to(const Students& one, const Students& other) {
  Students both;
  std::ranges::set_intersection(one, other, std::back_inserter(both));
  return both;
}

bool names_any_of(const Reading& reading, const Students& students) {
  return std::ranges::any_of(
      reading.hits, [&](const Hit& hit) { return !hit.by_id() && !common_to(hit.entry->students, students).empty(); });
}

Students named_by_any(std::span<const Hit> hits) {
  std::set<std::size_t> named;
  for (const Hit& hit : hits) named.insert(hit.entry->students.begin(), hit.entry->students.end());
  return {named.begin(), named.end()};
}

/// No one, if the same words stand for other students in another column.
Students named_by_all(std::span<const Hit> hits) {
  Students named = hits.front().entry->students;
  for (const Hit& hit : hits) {
    const auto disagrees = [&](const Hit& other) {
      return other.has_same_words(hit) && other.entry->students != hit.entry->students;
    };
    if (std::ranges::any_of(hits, disagrees)) return {};
    named = common_to(named, hit.entry->students);
  }
  return named;
}

/// The cells that stand in the name as whole words, and are not part of a longer one.
Reading read_name(const RosterIndex& index, const Label& label) {
  constexpr std::size_t kMostWords = 12;
  const auto is_short_number = [](const std::string& word) { return is_number(word) && word.size() < 4; };
  // Without its receipt, Blackboard gives only the id, which may be spelt as someone else's name.
  Reading reading{&label, words_of(label.site == Site::kBlackboard && label.name == label.id ? "" : label.name)};
  const std::size_t count = reading.words.size();
  for (std::size_t first = 0, covered = 0; first < count; ++first) {
    for (std::size_t end = std::min(count, first + kMostWords); end > std::max(first, covered); --end) {
      const auto words = std::span(reading.words).subspan(first, end - first);
      if (words.size() < count && std::ranges::all_of(words, is_short_number)) continue;
      for (const Entry& entry : index.find(words)) {
        reading.hits.push_back({&entry, first, end});
        covered = end;
      }
    }
  }
  return reading;
}

class Matcher {
 public:
  Matcher(const RosterIndex& index, std::span<const Label> labels) : index_(index) {
    for (const Label& label : labels) readings_.push_back(read_name(index, label));
    has_names_ =
        index.has_names() || std::ranges::any_of(readings_, [](const Reading& one) { return !one.hits.empty(); });
    for (Reading& reading : readings_) read_site_id(reading);
    choose_keys();
    for (const Reading& reading : readings_) {
      for (const std::string& word : left_over(reading)) {
        const auto [user, added] = left_over_by_.try_emplace(word, &reading.hits.front().entry->students);
        if (user->second != nullptr && !names_any_of(reading, *user->second)) user->second = nullptr;
      }
    }
  }

  [[nodiscard]] ClassMatch result() const {
    ClassMatch all;
    for (const Reading& reading : readings_) all.matches.push_back(match(reading));
    if (in_use_.empty()) return all;
    const Use& best = uses_.at(in_use_.front());
    all.fit = {best.entries.size(), best.column.known, best.column.of_teams ? best.column.known : best.telling};
    return all;
  }

 private:
  struct Use {
    RosterIndex::Column column;
    std::size_t labels = 0;
    std::set<const Entry*> entries;
    bool telling = false;
    bool outranked = false;

    [[nodiscard]] std::pair<std::size_t, bool> rank() const { return {entries.size(), column.known}; }
  };

  [[nodiscard]] const RosterIndex::Column& column_of(const Hit& hit) const { return index_.column_of(*hit.entry); }
  [[nodiscard]] bool is_in_use(const Hit& hit) const { return std::ranges::count(in_use_, hit.key()) > 0; }

  /// Moodle's and Brightspace's numbers are their own, and may by chance be another's on the roster. So they count only
  /// where the name agrees, or Moodle gives or takes no names. A team's name says more than one member's id.
  void read_site_id(Reading& reading) const {
    const Label& label = *reading.label;
    const auto is_team = [&](const Hit& hit) { return reading.is_whole(hit) && column_of(hit).of_teams; };
    if (label.id.empty() || std::ranges::any_of(reading.hits, is_team)) return;
    const auto add = [&](std::span<const Entry> entries, bool needs_name) {
      for (const Entry& entry : entries) {
        const RosterIndex::Column& column = index_.column_of(entry);
        if (!column.of_teams && !(column.of_names && label.site == Site::kBlackboard) &&
            (!needs_name || names_any_of(reading, entry.students)))
          reading.hits.push_back({&entry});
      }
    };
    const bool moodle = label.site == Site::kMoodle;
    add(index_.find(words_of(label.id)), moodle ? has_names_ : label.site == Site::kBrightspace);
    if (!moodle) return;
    const std::span<const Entry> anonymous = index_.find(words_of(label.name + ' ' + label.id));
    add(anonymous, /*needs_name=*/false);
    if (anonymous.empty()) add(index_.find_numbered(label.id), has_names_);
  }

  void choose_keys() {
    constexpr std::size_t kMostKeys = 8;
    std::size_t labels = 0;
    for (const Reading& reading : readings_) {
      labels += reading.label->is_work ? 1 : 0;
      std::set<Key> seen;
      for (const Hit& hit : reading.hits) {
        Use& use = uses_.try_emplace(hit.key(), Use{column_of(hit)}).first->second;
        if (!reading.label->is_work || !seen.insert(hit.key()).second) continue;
        ++use.labels;
        use.entries.insert(hit.entry);
        use.telling = use.telling || hit.by_id() || !is_small_number(reading.label->name);
      }
    }
    std::vector<Key> fitting;
    for (const auto& [key, use] : uses_) {
      if (2 * use.labels > labels) fitting.push_back(key);
    }
    std::ranges::stable_sort(fitting, std::greater(), [&](Key key) { return uses_[key].rank(); });
    for (const Key& key : std::span(fitting).first(std::min(fitting.size(), kMostKeys))) {
      uses_[key].outranked = std::ranges::any_of(in_use_, [&](Key better) { return outranks(better, key); });
      if (!uses_[key].outranked) in_use_.push_back(key);
    }
  }

  /// Whether `worse` fits only by chance: it takes the same words for other owners; or its title is unknown, and it
  /// mostly disagrees, or holds what many have in common.
  [[nodiscard]] bool outranks(Key better, Key worse) const {
    const Use& use = uses_.at(worse);
    if (uses_.at(better).rank() == use.rank()) return false;
    std::size_t against = 0;
    for (const Reading& reading : readings_) {
      const auto one = std::ranges::find(reading.hits, better, &Hit::key);
      const auto other = std::ranges::find(reading.hits, worse, &Hit::key);
      if (one == reading.hits.end() || other == reading.hits.end()) continue;
      const bool apart = common_to(one->entry->students, other->entry->students).empty();
      const bool differs = use.column.of_teams || uses_.at(better).column.of_teams
                               ? one->entry->students != other->entry->students
                               : apart;
      if (one->has_same_words(*other) && differs) return true;
      against += apart ? 1 : 0;
    }
    return !use.column.known && (2 * against > use.labels || 2 * use.entries.size() <= uses_.at(better).entries.size());
  }

  /// The words that no cell accounts for, and no one would be called. Numbers differ from one hand-in to the next, so
  /// they go by their place.
  static std::vector<std::string> left_over(const Reading& reading) {
    constexpr std::string_view kOrdinary =
        "hw homework assignment week lab task submission final test tests case cases input inputs output outputs main "
        "solution 과제 주차 제출 최종 입력 출력";
    std::vector<std::string> words;
    for (std::size_t at = 0; at < reading.words.size() && !reading.hits.empty(); ++at) {
      if (std::ranges::any_of(reading.hits, [&](const Hit& hit) { return hit.first <= at && at < hit.end; })) continue;
      // A number goes with the word before it, as in `week 3`.
      const std::string& word = reading.words[at > 0 && is_number(reading.words[at]) ? at - 1 : at];
      if (is_one_of(word, kOrdinary) || std::ranges::count(game_names(), word) > 0) continue;
      const Hit& hit = reading.hits.front();
      const std::string place =
          at < hit.first ? '<' + std::to_string(hit.first - at) : '>' + std::to_string(at - hit.end);
      words.push_back(is_number(reading.words[at]) ? place : reading.words[at]);
    }
    return words;
  }

  /// Whether a hit outside the columns in use is an id or a name that cannot be chance. `fits` says that the label has
  /// a hit in one of them.
  [[nodiscard]] bool is_further_evidence(const Hit& hit, const Reading& reading, bool fits) const {
    if (uses_.at(hit.key()).outranked) return false;
    const RosterIndex::Column& column = column_of(hit);
    if (hit.by_id()) {
      const bool site_has_own_ids =
          reading.label->site == Site::kBlackboard || reading.label->site == Site::kGradescope;
      return column.known && (site_has_own_ids || names_any_of(reading, hit.entry->students));
    }
    const auto has_its_words = [&](const Hit& other) { return is_in_use(other) && other.has_same_words(hit); };
    if (std::ranges::any_of(reading.hits, has_its_words)) return column.of_names && hit.entry->distinctive;
    if (column.known && !column.of_teams && hit.entry->distinctive) return true;
    // With no hit in the columns in use, the whole label may be any column's.
    if (!fits) return reading.is_whole(hit);
    const bool is_full_name = hit.end - hit.first > 1 || !is_ascii(reading.words[hit.first]);
    return column.of_names && is_full_name;
  }

  /// For a label with no hit in the columns in use: those in columns of known titles if there are any, and none if all
  /// may be chance.
  [[nodiscard]] std::vector<Hit> without_weak_evidence(std::vector<Hit> hits, const Label& label) const {
    const auto is_in_known_column = [&](const Hit& hit) { return column_of(hit).known; };
    if (std::ranges::any_of(hits, is_in_known_column)) std::erase_if(hits, std::not_fn(is_in_known_column));
    const auto may_be_chance = [&](const Hit& hit) {
      if (column_of(hit).of_teams) return !label.site;
      return !column_of(hit).known && is_small_number(label.name);
    };
    return std::ranges::all_of(hits, may_be_chance) ? std::vector<Hit>() : hits;
  }

  [[nodiscard]] std::vector<Hit> evidence_in(const Reading& reading) const {
    const bool fits = std::ranges::any_of(reading.hits, [&](const Hit& hit) { return is_in_use(hit); });
    std::vector<Hit> hits;
    for (const Hit& hit : reading.hits) {
      if (is_in_use(hit) || is_further_evidence(hit, reading, fits)) hits.push_back(hit);
    }
    return fits ? hits : without_weak_evidence(hits, *reading.label);
  }

  /// Whether the label may be someone's who is not on the roster, and shares only a part of it with these rows.
  [[nodiscard]] bool may_be_another(const Reading& reading, std::span<const Hit> hits, bool is_of_team) const {
    if (std::ranges::any_of(hits, &Hit::by_id)) return false;
    // Where the roster has the site's ids, one who is not there by id is a namesake.
    const bool roster_has_site_ids = std::ranges::any_of(in_use_, &Key::second);
    if (roster_has_site_ids && !is_of_team && !reading.label->id.empty()) return true;
    const auto is_distinctive = [](const Hit& hit) { return hit.entry->distinctive; };
    const auto is_theirs_alone = [&](const std::string& word) { return left_over_by_.at(word) != nullptr; };
    return std::ranges::none_of(hits, is_distinctive) && std::ranges::any_of(left_over(reading), is_theirs_alone);
  }

  [[nodiscard]] Match match(const Reading& reading) const {
    const std::vector<Hit> hits = evidence_in(reading);
    if (hits.empty()) return {};
    const Students students = named_by_all(hits);
    if (students.empty()) return {Match::Outcome::kSeveral, named_by_any(hits)};
    const auto is_of_team = [&](const Hit& hit) { return column_of(hit).of_teams; };
    if (students.size() > 1 && !std::ranges::all_of(hits, is_of_team)) return {Match::Outcome::kSeveral, students};
    if (may_be_another(reading, hits, std::ranges::any_of(hits, is_of_team))) return {Match::Outcome::kShort, students};
    return {Match::Outcome::kSure, students};
  }

  const RosterIndex& index_;
  std::vector<Reading> readings_;
  bool has_names_ = false;
  std::map<Key, Use> uses_;
  std::vector<Key> in_use_;  // the best first
  /// For each left-over word, the only students whose names have it; or null if several have.
  std::map<std::string, const Students*> left_over_by_;
};

}  // namespace

ClassMatch match_class(const RosterIndex& index, std::span<const Label> labels) {
  return Matcher(index, labels).result();
}

}  // namespace gridrun
