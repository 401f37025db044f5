#pragma once

// What a name says of a file's side in a pair of input and answer. Content decides first; see case_files.hpp.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

enum class Side : std::uint8_t { kNone, kInput, kAnswer };

/// A name, as the words and numbers that people make names of. `Hard/myInput_007.txt` has the folder word `hard`, the
/// word `my` and the number `7`, and is on the input's side.
struct CaseName {
  explicit CaseName(std::string_view name);

  // In lower case, without leading zeros, and without the words and extensions that tell the side.
  std::vector<std::string> folder_tokens;
  std::vector<std::string> tokens;
  std::string extension;  // if it is not one of those, nor `.txt` or its like

  Side side = Side::kNone;
  bool side_from_folder = false;
  bool is_note = false;                    // such as a README
  bool is_note_whatever_it_holds = false;  // `3.md` and `student_output.txt` may hold answers

  /// Whether it has no word but its side's, and fillers.
  [[nodiscard]] bool says_only_side() const;
};

/// A token such as `test` or `case`, which does not tell one case from another.
bool is_filler(std::string_view token);

/// `X.in`, or `input3.txt`: an input whatever it holds.
bool is_plainly_input(std::string_view name);

/// `.out` or `.ans`.
bool has_answer_extension(std::string_view name);

/// Without `.txt`, and without `.in`, `.out` and their like.
std::string_view stem_of(std::string_view name);

/// A folder such as `input` or `out`, which is never a submitter.
bool is_case_folder(std::string_view part);

bool is_text_name(std::string_view name);

// What a file's extension or a folder's name rules out. Every other file is judged by what it holds.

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

/// The name under which an input's answers are written: `a.out` for `a.in`, `output/output3.txt` for
/// `input/input3.txt`.
std::string answer_name_for(std::string_view input);

}  // namespace gridrun
