#pragma once

// A submitter's source files, and which of them need which.

#include <span>
#include <string>
#include <vector>

#include "batch/course/hand_in.hpp"
#include "batch/course/sources/source_text.hpp"
#include "batch/programs/toolchains.hpp"

namespace gridrun {

struct Source {
  const SubmittedFile* submitted;
  std::string name;            // as the submitter gave it
  const Toolchain* toolchain;  // null for a header
  Family family;
  std::string text;  // as UTF-8
  Message fault;     // if it cannot be read
  SourceText facts;
  bool unreadable = false;  // through no fault of the submitter's
  bool had_invisible_characters = false;

  [[nodiscard]] std::string_view stem() const;
  /// Whether a program could start here. In Python any file but a package's could.
  [[nodiscard]] bool has_entry_point() const;
};

/// A source, or a header.
bool is_code_name(std::string_view name, const Toolchains& toolchains);

std::vector<Source> read_sources(std::span<const SubmittedFile* const> files, const Toolchains& toolchains);

/// `start`, and then all that must be built with it.
std::vector<const Source*> parts_of(const Source& start, std::span<const Source> all);

/// A file in no one's folder is no submitter if it is part of another such file's program.
void gather_loose_parts(std::vector<HandIn>& hand_ins, const Toolchains& toolchains);

}  // namespace gridrun
