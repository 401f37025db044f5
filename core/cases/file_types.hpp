#pragma once

// What a file's extension or a folder's name rules out. Every other file is judged by what it holds.

#include <cstdint>
#include <string_view>

namespace gridrun {

enum class FileType : std::uint8_t {
  kUnknown,
  kSource,        // in any language
  kDocument,      // may hold work, in a form that gridrun cannot read
  kArchive,       // that gridrun reads
  kOtherArchive,  // that it does not
  kToolFile,      // a script, a project's settings or a build's product
};

FileType type_of(std::string_view name);

/// Whether the type leaves any reason to read the file.
bool may_be_text(std::string_view name);

/// `work`, from `work.tar.gz` or `work.c`.
std::string_view without_whole_extension(std::string_view name);

/// A hidden file or folder, or one that only tools write to. Nothing in it is listed.
bool is_skipped_part(std::string_view part);

}  // namespace gridrun
