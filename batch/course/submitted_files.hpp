#pragma once

// Which of a submitter's files count, whatever is being graded.

#include "batch/course/course_sites.hpp"
#include "core/cases/file_use.hpp"

namespace gridrun {

struct SubmittedFile : GroupedFile {
  std::string attempt;  // as in SiteName
  SiteName::Part part = SiteName::Part::kUpload;
  bool borrowed = false;   // it is accounted for under another submitter
  bool set_aside = false;  // the teacher chose other work, which it may still be a part of
  bool chosen = false;     // by the teacher, alone
};

/// How likely its name makes it that a program or an archive is the one that was meant.
enum class Rank : std::uint8_t { kHelper, kOld, kPlain, kMain, kFinal };

/// `kOld`, `kPlain` or `kFinal`.
Rank version_of(std::string_view name);

/// The uploads of the last attempt, and of the last version of an archive. Each other file is added to `uses`, as a
/// doubt if `may_be_missed` says so and the submitter may have meant it to count.
std::vector<GroupedFile> current_files(std::span<const SubmittedFile> files, std::vector<FileUse>& uses,
                                       bool (*may_be_missed)(const File&));

/// Whether a file that is not graded could be, or hold, someone's work.
bool could_hold_work(const SubmittedFile& submitted);

/// Makes a doubt of each file that could hold work and cannot be read; or if nothing is graded, is not used.
void doubt_unread(std::span<FileUse> uses, std::span<const SubmittedFile> files, bool nothing_is_graded);

/// Notes an input that is in `old/` or `v1/`, if others are not. That is a doubt only if the hand-in has a fault.
void note_versions(std::span<FileUse> uses, std::span<const SubmittedFile> files);

/// A hash of what the files hold that are work or in doubt. Sets `damage` to a file that fails its archive's check.
std::string hash_work(std::span<const FileUse> uses, std::span<const SubmittedFile> files, const File*& damage);

/// The first few doubts, each with its file; or empty.
Message doubts_in(std::span<const FileUse> uses, std::span<const SubmittedFile> files);

}  // namespace gridrun
