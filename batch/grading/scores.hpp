#pragma once

// From what a class's cases catch to its scores.

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "batch/results/results.hpp"
#include "batch/run/workers.hpp"

namespace gridrun {

/// The places, in order, of a few sets whose union is that of all. None of them could be left out. It is the greedy
/// cover, which prefers the earlier of equals, and need not be the smallest there is. Elements are small numbers.
std::vector<std::size_t> small_cover(std::span<const std::vector<int>> sets);

// `--weight NAME=N`, for mistakes and for tests alike.

/// Sorted by name. Throws Failure for a text of another form, or a name with two values.
std::vector<Weight> parse_weights(std::span<const std::string> texts);

/// Something that has a weight.
struct Weighed {
  std::vector<std::string> names;  // that it goes by, the narrowest first
  double* weight = nullptr;        // which holds its default
};

/// A file's path; without a case's number; without its extension; and then each folder above it.
std::vector<std::string> names_of_file(std::string_view path);

/// Gives each item the weight of its narrowest name that has one. Throws Failure, with `expected`, for a name that no
/// item has.
void apply_weights(std::span<const Weight> weights, std::span<const Weighed> items, const Message& expected);

/// Works out the copies, the scores and the baseline from the cases alone, so that merged shards get those of a whole
/// run. Under --strength it also sets which mistakes are catchable, and which cases add nothing. Throws Failure if none
/// is catchable.
void score_class(Results& checked, const Workers& workers);

/// What a mistake earns, from 0 to 1, if a case of this size catches it.
double credit_for(const MistakeRecord& mistake, int size);

/// The weight that is earned, out of that of the catchable mistakes, from the credit for each.
Share weighted_credit(std::span<const MistakeRecord> mistakes, std::span<const double> credits);

}  // namespace gridrun
