#pragma once

// What the files of a problem package say, in either version of the Kattis format. Nothing is run here.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "batch/programs/attempt.hpp"
#include "batch/run/files/listing.hpp"

namespace gridrun {

struct ValidatorArguments {
  std::vector<std::string> output;
  std::map<std::string, std::vector<std::string>> input;  // by the validator's name; under the empty one, for all

  [[nodiscard]] std::vector<std::string> for_input_validator(std::string_view path) const;
};

struct PackageTest {
  std::string name;
  const File* input = nullptr;
  const File* answer = nullptr;  // null if the accepted solution is to give it
  ValidatorArguments arguments;
};

struct PackageFiles {
  /// Throws Failure for a file that cannot be read, and for whatever gridrun would judge wrongly.
  PackageFiles(const std::string& path, const Toolchains& toolchains, const ForEach& for_each);

  Listing listing;
  std::string home;  // the path of its top, with a closing `/`
  std::string name;
  std::string short_name;  // of its folder
  bool is_plain = false;   // a folder of nothing but tests, which are not listed here

  std::optional<double> seconds;
  double time_multiplier = 5;  // of the slowest accepted solution's time, if there are no `seconds`
  std::optional<int> memory_mib;
  std::optional<int> output_mib;

  std::vector<PackageTest> tests;
  ValidatorArguments arguments;  // for any other input

  // The `file` of each is its path below `home`. One in an unknown language has no toolchain.
  std::vector<Attempt> input_validators;
  std::vector<Attempt> output_validators;
  std::vector<Attempt> accepted;
  std::vector<Attempt> wrong;

  std::vector<Message> notes;
};

/// Throws Failure.
std::string read_package_file(const File& file);

}  // namespace gridrun
