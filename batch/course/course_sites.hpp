#pragma once

// How course sites name what they hand out. docs/class.md lists the forms.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "batch/results/identity.hpp"
#include "core/cases/file.hpp"

namespace gridrun {

/// The parts of the name of one file or folder at the top of a download.
struct SiteName {
  enum class Part : std::uint8_t { kUpload, kTextBox, kReceipt };

  Site site{};
  std::string_view person;
  std::string_view id;
  std::string_view label;    // what names the owner, if that is more than `person`
  std::string_view file_id;  // Canvas's
  /// Where a download holds several attempts, this sorts as their times do; or it starts with `?`.
  std::string attempt;
  bool late = false;
  Part part = Part::kUpload;
  std::size_t prefix_size = 0;  // what follows is the submitter's own name for it
};

/// Reads the names at the top of one folder. An ordinary name such as `case_1_2_big.in` fits Canvas's pattern too, and
/// a `_` may be part of a field, so they are judged as a whole.
class SiteNames {
 public:
  explicit SiteNames(std::span<const std::string_view> parts);

  [[nodiscard]] std::optional<SiteName> read(std::string_view part) const;

 private:
  bool canvas_ = false;
  std::size_t canvas_file_digits_ = 0;  // of its usual FILEID
  std::optional<std::string_view> blackboard_assignment_;
};

/// LOGIN, from the folder `SLUG-LOGIN` in the folder `SLUG-submissions`. Any other name is kept.
std::string_view classroom_login(std::string_view parent, std::string_view folder);

/// Canvas renames a file whose name the student has used before: `main.c` to `main-1.c`, or to `main-UUID.c`. This is
/// the name without such a suffix, or empty if it has none.
std::string without_canvas_suffix(std::string_view name);

/// A name without Moodle's escapes: it makes `Qamp;A` of `Q&A`.
std::string moodle_unescaped(std::string_view name);

/// The name of a participant's page in the zip of feedback that Moodle takes.
std::string moodle_feedback_name(std::string_view person, std::string_view id);

/// What the site's upload of feedback must call the submitter's page; empty if it takes none.
std::string feedback_name_for(const SiteName& name, std::string_view part);

// The files in which a course site says who handed in what.

struct Receipt {
  std::string name;
  std::string user;
  bool has_text = false;  // something was typed into the text box
};

/// Blackboard's. What it does not say is left empty.
Receipt read_receipt(const File& file);

inline constexpr std::string_view kGradescopeIndex = "submission_metadata.yml";

/// The people of each folder of a Gradescope export. Throws Failure if the file cannot be read.
std::map<std::string, std::vector<Member>, std::less<>> read_gradescope_index(const File& file);

}  // namespace gridrun
