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
      for (const Entry& entry : index.find(words)) reading.hits.push_back({&entry, first, covered = end});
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
    anonymous.empty() ? add(index_.find_numbered(label.id), has_names_) : add(anonymous, false);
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

  /// The hits of the columns in use, and any other id or name that cannot be chance. With none of the first, the whole
  /// name may be any column's.
  [[nodiscard]] std::vector<Hit> evidence_in(const Reading& reading) const {
    const bool fits = std::ranges::any_of(reading.hits, [&](const Hit& hit) { return is_in_use(hit); });
    const bool has_own_ids = reading.label->site == Site::kBlackboard || reading.label->site == Site::kGradescope;
    std::vector<Hit> hits;
    std::ranges::copy_if(reading.hits, std::back_inserter(hits), [&](const Hit& hit) {
      if (is_in_use(hit) || uses_.at(hit.key()).outranked) return is_in_use(hit);
      const RosterIndex::Column& column = column_of(hit);
      if (hit.by_id()) return column.known && (has_own_ids || names_any_of(reading, hit.entry->students));
      const auto has_its_words = [&](const Hit& other) { return is_in_use(other) && other.has_same_words(hit); };
      if (std::ranges::any_of(reading.hits, has_its_words)) return column.of_names && hit.entry->distinctive;
      const bool is_full_name =
          fits && column.of_names && (hit.end - hit.first > 1 || !is_ascii(reading.words[hit.first]));
      return (column.known && !column.of_teams && hit.entry->distinctive) || is_full_name ||
             (!fits && reading.is_whole(hit));
    });
    if (fits) return hits;
    if (std::ranges::any_of(hits, [&](const Hit& hit) { return column_of(hit).known; }))
      std::erase_if(hits, [&](const Hit& hit) { return !column_of(hit).known; });
    const auto may_be_chance = [&](const Hit& hit) {
      return column_of(hit).of_teams ? !reading.label->site
                                     : !column_of(hit).known && is_small_number(reading.label->name);
    };
    return std::ranges::all_of(hits, may_be_chance) ? std::vector<Hit>() : hits;
  }

  [[nodiscard]] Match match(const Reading& reading) const {
    const std::vector<Hit> hits = evidence_in(reading);
    if (hits.empty()) return {};
    Match found{Match::Outcome::kSure, hits.front().entry->students};
    std::set<std::size_t> named;
    bool of_team = false;
    for (const Hit& hit : hits) {
      const Students& students = hit.entry->students;
      const auto differs = [&](const Hit& other) {
        return other.has_same_words(hit) && other.entry->students != students;
      };
      found.students = std::ranges::any_of(hits, differs) ? Students() : common_to(found.students, students);
      named.insert(students.begin(), students.end());
      of_team = of_team || column_of(hit).of_teams;
    }
    const auto is_personal = [&](const Hit& hit) { return !column_of(hit).of_teams; };
    if (found.students.empty()) return {Match::Outcome::kSeveral, {named.begin(), named.end()}};
    if (found.students.size() > 1 && (!of_team || std::ranges::any_of(hits, is_personal)))
      return {Match::Outcome::kSeveral, found.students};

    // Where the roster has the site's ids, one who is not there by id is a namesake.
    const bool by_id = std::ranges::any_of(hits, &Hit::by_id);
    const bool wants_id = !of_team && !reading.label->id.empty() && std::ranges::any_of(in_use_, &Key::second);
    const auto is_strange = [&](const std::string& word) { return left_over_by_.at(word) != nullptr; };
    const bool may_be_part = std::ranges::none_of(hits, [](const Hit& hit) { return hit.entry->distinctive; }) &&
                             std::ranges::any_of(left_over(reading), is_strange);
    if (!by_id && (wants_id || may_be_part)) return {Match::Outcome::kShort, found.students};
    return found;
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
