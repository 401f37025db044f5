#pragma once

// How Canvas, Moodle and GitHub Classroom name what they hand out.

#include <optional>
#include <span>
#include <string_view>

namespace gridrun {

/// The parts of the name of one file or folder at the top of a download.
struct SiteName {
  std::string_view person;
  std::string_view id;
  std::string_view upload;  // Canvas's number for the file; a later upload has a larger one
  bool late = false;
  std::size_t prefix_size = 0;  // what follows is the submitter's own name for it
};

/// `Full Name_ID_assignsubmission_file`, with or without `_` and more.
std::optional<SiteName> moodle_name(std::string_view part);

/// `NAME[_LATE]_USERID_FILEID_ORIGINAL`
std::optional<SiteName> canvas_name(std::string_view part);

/// An ordinary name such as `case_1_2_big.in` fits Canvas's pattern too, so the top of a folder is judged as a whole.
bool is_canvas_download(std::span<const std::string_view> parts);

/// LOGIN, from the folder `SLUG-LOGIN` in the folder `SLUG-submissions`. Any other name is kept.
std::string_view classroom_login(std::string_view parent, std::string_view folder);

/// `main`, from the `main-1` that Canvas calls a resubmission.
std::optional<std::string_view> resubmitted_stem(std::string_view stem);

}  // namespace gridrun
