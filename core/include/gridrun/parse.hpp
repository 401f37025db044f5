#pragma once

// Text to setups, and setups and answers to text.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridrun/export.hpp"
#include "gridrun/game.hpp"

namespace gridrun {

struct ParseError {
  int line = 0;
  std::string message;  // in English: what was found, and what was expected
};

struct ParsedFile {
  std::vector<AnySetup> setups;     // up to the first bad case
  std::optional<ParseError> error;  // of that case
};

/// Reads and validates the cases of one file, in any form that `gridrun run` takes.
GRIDRUN_EXPORT ParsedFile parse(std::string_view bytes);

/// Nothing for a setup that parse() could give, and otherwise its first fault, in English. Any field may hold any
/// value.
GRIDRUN_EXPORT std::optional<std::string> validate(const AnySetup& setup);

/// The case in the judge's exact form, with its last newline. Throws std::invalid_argument for an invalid setup that no
/// text could stand for, such as one with two sharks in a cell.
GRIDRUN_EXPORT std::string to_string(const AnySetup& setup);

/// The line that the judge expects, without its newline; or `crash`.
GRIDRUN_EXPORT std::string to_string(const AnyAnswer& answer);

}  // namespace gridrun
