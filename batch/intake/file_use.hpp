#pragma once

// What each file was taken for, and which of those decisions a person should look at.

#include <span>
#include <vector>

#include "batch/intake/submitters.hpp"

namespace gridrun {

struct FileUse {
  const File* file = nullptr;
  FileRole role = FileRole::kUnused;
  Message reason;
  bool doubtful = false;
};

/// The use of a file that its kind or its type keeps from being read; or none.
std::optional<FileUse> use_of_unread(const SubmittedFile& submitted);

/// For a submitter with nothing to grade: every unused file that could hold the work becomes doubtful.
void doubt_unused(std::span<FileUse> uses, const Submitter& submitter);

/// The first few doubts, each with its file; or empty.
Message review_of(std::span<const FileUse> uses, const Submitter& submitter);

NoteRecord note_on(const FileUse& use, const std::string& submitter = "");

/// In name order. `submitter` is empty for files that are no one's.
std::vector<FileRecord> file_records(std::span<const FileUse> uses, const std::string& submitter);
std::vector<FileRecord> unowned_file_records(std::span<const File* const> files);

}  // namespace gridrun
