#include "batch/grading/copies.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <unordered_map>

namespace gridrun {
namespace {

constexpr std::size_t kMostSimilarNamed = 10;

/// Cases that are equal but for the order of their lines and their duration, in the order of the submitters.
using Cluster = std::vector<CheckedCase*>;

bool may_be_copy(const CheckedCase& one) { return !one.fingerprint.empty() && !one.like_given; }

/// The first release saved no likeness.
const std::string& layout_of(const CheckedCase& one) { return one.likeness ? one.likeness->layout : one.fingerprint; }

bool is_of_one_submitter(const Cluster& cluster) { return cluster.front()->submitter == cluster.back()->submitter; }

/// Those in which more than one submitter has a case, in the order of their first cases.
std::vector<Cluster> shared_clusters(std::deque<Submitter>& submissions) {
  std::vector<Cluster> clusters;
  std::unordered_map<std::string_view, std::size_t> places;
  for (Submitter& submission : submissions) {
    for (CheckedCase& one : submission.cases) {
      if (!may_be_copy(one)) continue;
      const auto [place, added] = places.try_emplace(layout_of(one), clusters.size());
      (added ? clusters.emplace_back() : clusters[place->second]).push_back(&one);
    }
  }
  std::erase_if(clusters, is_of_one_submitter);
  return clusters;
}

/// What differs among cases of one cluster; or nothing.
Message differences_in(const Cluster& cases) {
  const auto any_differs = [&](auto Likeness::* part) {
    return std::ranges::any_of(cases, [&](const CheckedCase* one) {
      return one->likeness.value_or(Likeness()).*part != cases.front()->likeness.value_or(Likeness()).*part;
    });
  };
  const std::string_view duration = facts_of(cases.front()->game.value_or(Game())).duration_name;
  return list_of({any_differs(&Likeness::order) ? message("copies.order") : Message(),
                  any_differs(&Likeness::duration) ? literal(duration) : Message()},
                 ", ");
}

/// Enough of the cluster to name near copies for each of its cases, however large it is.
Cluster sample_of(const Cluster& cluster) {
  Cluster sample;
  std::map<std::string_view, std::size_t> taken;  // by fingerprint, and by submitter
  for (CheckedCase* one : cluster) {
    if (std::max(taken[one->fingerprint], taken[one->submitter]) > kMostSimilarNamed) continue;
    ++taken[one->fingerprint];
    ++taken[one->submitter];
    sample.push_back(one);
    if (sample.size() > 4 * kMostSimilarNamed) break;
  }
  return sample;
}

void mark_cases(const Cluster& cluster) {
  const Cluster sample = sample_of(cluster);
  std::unordered_map<std::string_view, CheckedCase*> first_equal;
  for (CheckedCase* one : cluster) {
    CheckedCase* const first = first_equal.try_emplace(one->fingerprint, one).first->second;
    if (first->submitter != one->submitter) {
      one->same_as = {first->submitter, first->name};
      if (first->first_copy.empty()) first->first_copy = one->name;
    }
    for (CheckedCase* other : sample) {
      if (other->submitter == one->submitter || other->fingerprint == one->fingerprint) continue;
      if (one->similar_to.empty()) one->difference = differences_in({one, other});
      if (one->similar_to.size() < kMostSimilarNamed) one->similar_to.push_back(other->name);
    }
  }
}

/// Each set of equal cases; and then the first of each set, which are near copies of each other.
std::vector<Cluster> exact_and_near(const Cluster& cluster) {
  std::vector<Cluster> sets;
  Cluster firsts;
  std::unordered_map<std::string_view, std::size_t> places;
  for (CheckedCase* one : cluster) {
    const auto [place, added] = places.try_emplace(one->fingerprint, sets.size());
    (added ? sets.emplace_back() : sets[place->second]).push_back(one);
    if (added) firsts.push_back(one);
  }
  sets.push_back(firsts);
  std::erase_if(sets, is_of_one_submitter);
  return sets;
}

/// A submitter's first case of each cluster that they share with anyone, by the cluster's place.
struct SharedCases {
  std::map<std::size_t, CheckedCase*> by_cluster;
  std::size_t different = 0;  // of all their cases that could be copies
};

/// Many shared cases weigh more than few, and a whole hand-in more than a part.
double weight_of(std::size_t shared, std::size_t out_of) {
  return static_cast<double>(shared * shared) / static_cast<double>(out_of);
}

/// Those who share most with submitter `one`. `members` has each cluster's submitters, in order.
std::vector<std::size_t> closest_to(std::size_t one, const std::vector<SharedCases>& all,
                                    const std::vector<std::vector<std::size_t>>& members) {
  constexpr std::size_t kMostPartners = 3;
  // A case that a whole class has tells little, so only so many of those who have it are looked at.
  constexpr std::size_t kMostInCluster = 64;
  std::map<std::size_t, std::size_t> shared;
  for (const auto& [cluster, own] : all[one].by_cluster) {
    const std::vector<std::size_t>& others = members[cluster];
    const std::size_t place = std::ranges::lower_bound(others, one) - others.begin();
    for (std::size_t step = 1; step < std::min(others.size(), kMostInCluster); ++step)
      ++shared[others[(place + step) % others.size()]];
  }
  std::vector<std::size_t> closest;
  closest.reserve(shared.size());
  for (const auto& [other, count] : shared) closest.push_back(other);
  std::ranges::stable_sort(closest, std::greater(), [&](std::size_t other) {
    return weight_of(shared[other], std::max(all[one].different, all[other].different));
  });
  closest.resize(std::min(closest.size(), kMostPartners));
  return closest;
}

std::vector<CopiesRecord> closest_pairs(const std::deque<Submitter>& submitters, std::span<const Cluster> clusters) {
  std::vector<SharedCases> all(submitters.size());
  std::unordered_map<std::string_view, std::size_t> places;
  for (std::size_t i = 0; i < submitters.size(); ++i) {
    places[submitters[i].who.submitter] = i;
    std::set<std::string_view> layouts;
    for (const CheckedCase& one : submitters[i].cases) {
      if (may_be_copy(one)) layouts.insert(layout_of(one));
    }
    all[i].different = layouts.size();
  }
  std::vector<std::vector<std::size_t>> members;
  for (const Cluster& cluster : clusters) {
    members.emplace_back();
    for (CheckedCase* one : cluster) {
      const std::size_t owner = places[one->submitter];
      if (all[owner].by_cluster.emplace(members.size() - 1, one).second) members.back().push_back(owner);
    }
  }

  std::set<std::pair<std::size_t, std::size_t>> chosen;
  for (std::size_t one = 0; one < all.size(); ++one) {
    for (const std::size_t other : closest_to(one, all, members)) chosen.insert(std::minmax(one, other));
  }
  std::vector<CopiesRecord> pairs;
  for (const auto& [one, other] : chosen) {
    CopiesRecord& pair = pairs.emplace_back(
        CopiesRecord{.submitters = {submitters[one].who.submitter, submitters[other].who.submitter},
                     .out_of = static_cast<int>(std::max(all[one].different, all[other].different))});
    for (const auto& [cluster, own] : all[one].by_cluster) {
      if (const auto theirs = all[other].by_cluster.find(cluster); theirs != all[other].by_cluster.end())
        pair.cases.push_back({{own->name, theirs->second->name}, differences_in({own, theirs->second})});
    }
  }
  std::ranges::stable_sort(pairs, std::greater(),
                           [](const CopiesRecord& pair) { return weight_of(pair.cases.size(), pair.out_of); });
  return pairs;
}

std::vector<CopiesRecord> groups_that_share(std::span<const Cluster> clusters) {
  std::vector<CopiesRecord> groups;
  std::map<std::vector<std::string>, std::size_t> places;
  for (const Cluster& cluster : clusters) {
    for (const Cluster& copies : exact_and_near(cluster)) {
      std::vector<std::string> submitters;
      SharedCase shared{.difference = differences_in(copies)};
      for (const CheckedCase* one : copies) {
        shared.names.push_back(one->name);
        if (submitters.empty() || submitters.back() != one->submitter) submitters.push_back(one->submitter);
      }
      const auto [place, added] = places.try_emplace(submitters, groups.size());
      if (added) groups.push_back({submitters});
      groups[place->second].cases.push_back(std::move(shared));
    }
  }
  return groups;
}

}  // namespace

void find_copies(Results& checked) {
  if (checked.submitters.size() < 2) return;
  const std::vector<Cluster> clusters = shared_clusters(checked.submitters);
  for (const Cluster& cluster : clusters) mark_cases(cluster);
  checked.copies = groups_that_share(clusters);
  if (!checked.copies.empty()) checked.copied_pairs = closest_pairs(checked.submitters, clusters);
}

std::vector<CopiesRecord> find_copied_programs(const std::deque<Submitter>& submitters) {
  std::vector<CopiesRecord> groups;
  std::unordered_map<std::string_view, std::size_t> places;
  for (const Submitter& one : submitters) {
    if (one.attempts.empty() || one.attempts.back().fingerprint.empty()) continue;
    const auto [place, added] = places.try_emplace(one.attempts.back().fingerprint, groups.size());
    if (added) groups.push_back({.cases = {SharedCase()}, .of_programs = true});
    groups[place->second].submitters.push_back(one.who.submitter);
    groups[place->second].cases.front().names.push_back(one.attempts.back().file);
  }
  std::erase_if(groups, [](const CopiesRecord& group) { return group.submitters.size() < 2; });
  return groups;
}

}  // namespace gridrun
