#pragma once

#include <string>
#include <vector>

#include "batch/intake/submitters.hpp"
#include "batch/judge/folder.hpp"
#include "batch/judge/toolchains.hpp"
#include "core/sim/games.hpp"

namespace gridrun {

/// One program of a submitter's, as converted copies under working names.
struct Attempt {
  std::string file;  // the NAME of the source that it starts in
  const Toolchain* toolchain = nullptr;
  bool late = false;
  Message fault;  // if it cannot be read
  Files files;
  std::vector<std::string> sources;  // those of the files that the compiler is given; the first is where it starts
  std::string main_class;
  std::string foreign_path;  // a file that it opens and will not find
};

/// A source, or a header.
bool is_code_name(std::string_view name, const Toolchains& toolchains);

/// The submitter's programs for this game, oldest first.
std::vector<Attempt> find_attempts(const Submitter& submitter, const Toolchains& toolchains, Game game);

}  // namespace gridrun
