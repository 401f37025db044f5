#pragma once

// Which input each answer file is for. Only names are looked at, so a pairing is never chosen for being right.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

struct NameToPair {
  std::string_view name;
  std::string earlier_name;  // if a course site may have renamed it
  bool exact_only = false;   // an answer that needs its input's own name, since it shows no answer
};

/// For each answer, the position of its input; or none, if no input is near or several are equally near. An input may
/// get several answers.
std::vector<std::optional<std::size_t>> pair_answers(std::span<const NameToPair> inputs,
                                                     std::span<const NameToPair> answers);

}  // namespace gridrun
