#include "batch/upload/roster_index.hpp"

#include <algorithm>
#include <numeric>

#include "batch/intake/names.hpp"

namespace gridrun {
namespace {

std::string concatenated(const std::vector<std::string>& tokens) {
  return std::accumulate(tokens.begin(), tokens.end(), std::string());
}

/// Without case, spaces or signs; and without the leading zeros that a spreadsheet drops.
std::string key_of(std::string_view text) {
  std::string key;
  for (const std::string& token : tokens_of(text)) key += is_number(token) ? token + '.' : token;
  return key;
}

/// A name may be written with any of its words first: `One, Sample` is `Sample One`.
std::vector<std::string> keys_of_name(std::string_view name) {
  std::vector<std::string> tokens = tokens_of(name);
  std::vector<std::string> keys;
  for (std::size_t turn = 0; turn < tokens.size(); ++turn) {
    std::string key;
    for (const std::string& token : tokens) key += is_number(token) ? token + '.' : token;
    keys.push_back(key);
    std::ranges::rotate(tokens, tokens.begin() + 1);
  }
  return keys;
}

/// Whether `written` holds the roster's name, as `Team-Sample One` does. An anonymous one agrees with any.
bool agrees(std::string_view written, std::string_view name) {
  const std::string key = key_of(written);
  const auto is_in_it = [&](const std::string& own) { return key.find(own) != std::string::npos; };
  return name.empty() || key.starts_with("participant") || key.starts_with("참가자") || written.starts_with("anon_") ||
         std::ranges::any_of(keys_of_name(name), is_in_it);
}

}  // namespace

RosterIndex::RosterIndex(const Roster& roster) : roster_(roster) {
  for (std::size_t i = 0; i < roster.students().size(); ++i) {
    const Roster::Student& student = roster.students()[i];
    const auto add = [&](Index& index, const std::string& key) {
      if (!key.empty() && std::ranges::count(index[key], i) == 0) index[key].push_back(i);
    };
    if (!student.ids.empty()) add(by_first_id_, key_of(student.ids.front()));
    for (const std::string& id : student.ids) add(by_id_, key_of(id));
    for (const std::string& key : keys_of_name(student.name)) add(by_name_, key);
    add(by_group_, key_of(student.group));
  }
}

RosterMatch RosterIndex::find(const Member& submitter, const SiteIdentity& identity) const {
  if (const auto group = by_group_.find(key_of(submitter.name)); group != by_group_.end()) return {group->second};
  RosterMatch match;
  for (const Member& person : identity.members.empty() ? std::vector{submitter} : identity.members) {
    const std::vector<std::size_t> found = find_person(person, identity.site);
    if (found.empty()) match.unmatched.push_back(person.name);
    match.ambiguous = match.ambiguous || found.size() > 1;
    match.students.insert(match.students.end(), found.begin(), found.end());
  }
  match.other_name = identity.site == Site::kCanvas && match.students.size() == 1 &&
                     !agrees(submitter.name, roster_.students()[match.students.front()].name);
  return match;
}

std::vector<std::size_t> RosterIndex::find_person(const Member& person, std::optional<Site> site) const {
  const auto in = [](const Index& index, std::string_view text) {
    const auto found = index.find(key_of(text));
    return found != index.end() ? found->second : std::vector<std::size_t>();
  };
  // A site's own roster has the site's ids, so one who is not found by id is not there.
  if (site && site == roster_.site() && !person.id.empty()) {
    std::vector<std::size_t> found = in(by_first_id_, person.id);
    // A Moodle group's id may be some participant's too.
    if (site == Site::kMoodle)
      std::erase_if(found, [&](std::size_t i) { return !agrees(person.name, roster_.students()[i].name); });
    return found;
  }
  // A folder may be called `20240001`, `20240001_Sample One` or `Sample One`.
  std::vector<std::string> words;
  std::vector<std::pair<const Index*, std::string>> tries{{&by_id_, site == Site::kMoodle ? "" : person.id},
                                                          {&by_id_, person.name}};
  for (const std::string& token : tokens_of(person.name)) {
    if (is_number(token) && token.size() >= 4) {
      tries.emplace_back(&by_id_, token);
    } else {
      words.push_back(token);
    }
  }
  tries.emplace_back(&by_name_, person.name);
  // With a number that is on no row, the name may be a namesake's.
  if (by_id_.empty()) tries.emplace_back(&by_name_, concatenated(words));
  tries.emplace_back(&by_id_, site == Site::kMoodle && by_name_.empty() ? person.id : "");
  for (const auto& [index, text] : tries) {
    if (std::vector<std::size_t> found = in(*index, text); !found.empty()) return found;
  }
  return {};
}

}  // namespace gridrun
