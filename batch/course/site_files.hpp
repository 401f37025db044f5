#pragma once

// The files in which a course site says who handed in what.

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "batch/results/identity.hpp"
#include "batch/run/files/read_file.hpp"

namespace gridrun {

struct Receipt {
  std::string name;
  std::string user;
  bool has_text = false;  // something was typed into the text box
};

/// Blackboard's. What it does not say is left empty.
Receipt read_receipt(const File& file);

inline constexpr std::string_view kGradescopeIndex = "submission_metadata.yml";

/// The people of each folder of a Gradescope export. Throws Failure if the file cannot be read.
std::map<std::string, std::vector<Member>, std::less<>> read_gradescope_index(const File& file);

}  // namespace gridrun
