#pragma once

// A submitter's source files, and which of them need which.

#include <span>
#include <string>
#include <vector>

#include "batch/intake/submitters.hpp"
#include "batch/judge/source_text.hpp"
#include "batch/judge/toolchains.hpp"

namespace gridrun {

struct Source {
  const SubmittedFile* submitted;
  std::string name;            // as the submitter gave it
  const Toolchain* toolchain;  // null for a header
  Family family;
  std::string text;  // as UTF-8
  Message fault;     // if it cannot be read
  SourceText facts;

  [[nodiscard]] std::string_view stem() const;
  /// Whether a program could start here. In Python any file but a package's could.
  [[nodiscard]] bool has_entry_point() const;
};

/// A source, or a header.
bool is_code_name(std::string_view name, const Toolchains& toolchains);

std::vector<Source> read_sources(std::span<const SubmittedFile* const> files, const Toolchains& toolchains);

/// `start`, and then all that must be built with it.
std::vector<const Source*> parts_of(const Source& start, std::span<const Source> all);

}  // namespace gridrun
