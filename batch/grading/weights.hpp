#pragma once

// `--weight NAME=N`, for mistakes and for tests alike.

#include <span>
#include <string>
#include <vector>

#include "batch/results/records.hpp"

namespace gridrun {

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

}  // namespace gridrun
