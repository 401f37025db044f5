#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "batch/programs/toolchains.hpp"
#include "core/cases/file.hpp"

namespace gridrun {

/// How likely its name makes it that a program or an archive is the one that was meant.
enum class Rank : std::uint8_t { kHelper, kOld, kPlain, kMain, kFinal };

/// One program of a submitter's, as converted copies under working names.
struct Attempt {
  std::string file;  // the NAME of the source that it starts in
  const Toolchain* toolchain = nullptr;
  Message fault;            // if it cannot be read
  bool unreadable = false;  // through no fault of the submitter's
  bool had_invisible_characters = false;
  bool prints_case_numbers = false;  // it may, by its string literals
  std::map<std::string, std::string> files;
  std::map<std::string, std::string> names;  // the NAME of each of those
  std::vector<std::string> sources;      // those of the files that the compiler is given; the first is where it starts
  std::set<std::string> header_folders;  // other than that of the source that it starts in
  std::string main_class;
  std::string foreign_path;  // a file that it opens and will not find

  std::vector<const File*> originals;  // of `files`; the first is where it starts
  std::string time;                    // by the course site or a dated folder; empty if neither gives one
  Rank rank = Rank::kPlain;
  bool reads_input = true;
};

}  // namespace gridrun
