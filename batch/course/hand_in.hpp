#pragma once

// Which of a submitter's files count, whatever is being graded.

#include "batch/course/course_sites.hpp"
#include "batch/programs/attempt.hpp"
#include "batch/results/submitter.hpp"
#include "core/cases/case_files.hpp"
#include "core/cases/file.hpp"

namespace gridrun {

struct SubmittedFile : GroupedFile {
  std::string attempt;  // as in SiteName
  SiteName::Part part = SiteName::Part::kUpload;
  bool borrowed = false;   // it is accounted for under another submitter
  bool set_aside = false;  // the teacher chose other work, which it may still be a part of
  bool chosen = false;     // by the teacher, alone
};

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

/// A file that is handed in as the output for one of the files of tests.
struct Output {
  const File* file = nullptr;
  std::size_t test_file = 0;
};

/// One submitter's files, and all that has been decided about them.
struct HandIn {
  enum class Form : std::uint8_t {
    kFolder,    // or a site's files of one person
    kLoose,     // the files that are in no one's folder, which get a row only if there is work among them
    kLoneFile,  // one of those, which is a submitter of its own
    kWholePath,
  };

  Identity who;

  Form form = Form::kFolder;
  std::string distinction;           // for when another has the same name
  std::vector<SubmittedFile> files;  // in name order
  std::vector<FileUse> uses;         // one for each of those that is not borrowed, in the same order

  Message doubt;  // about the download

  std::vector<CaseFile> inputs;  // of `check`

  // Of `grade`.
  std::vector<Attempt> attempts;         // that the sources could make
  std::vector<const Attempt*> programs;  // those that are graded; the last is the one that counts
  std::vector<Output> outputs;           // if there is no program

  /// The start of its results.
  [[nodiscard]] Submitter as_submitter() const {
    Submitter one{.who = who, .computed = {.doubt = doubt}};
    for (const FileUse& use : uses) one.files.push_back(record_of(use));
    return one;
  }
};

/// Sets aside the files that are not in the decision's `use`. Returns false if there is none, or it lapses.
bool choose_work(HandIn& hand_in);

/// Once the files have their uses: those that were set aside are no doubt.
void settle_set_aside(HandIn& hand_in);

}  // namespace gridrun
