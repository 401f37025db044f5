#pragma once

#include "batch/course/sources/attempts.hpp"
#include "batch/run/files/inputs.hpp"

namespace gridrun {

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

  Standing who;
  Form form = Form::kFolder;
  std::string distinction;           // for when another has the same name
  std::vector<SubmittedFile> files;  // in name order
  std::vector<FileUse> uses;         // one for each of those that is not borrowed, in the same order

  std::vector<CaseFile> inputs;  // of `check`

  // Of `grade`.
  std::vector<Attempt> attempts;         // that the sources could make
  std::vector<const Attempt*> programs;  // those that are graded; the last is the one that counts
  std::vector<Output> outputs;           // if there is no program
};

}  // namespace gridrun
