#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/text/message.hpp"

namespace gridrun {

enum class Site : std::uint8_t { kCanvas, kMoodle, kBlackboard, kBrightspace, kGradescope };
inline constexpr std::array<std::string_view, 5> kSiteNames{"canvas", "moodle", "blackboard", "brightspace",
                                                            "gradescope"};
constexpr std::string_view name_of(Site site) { return kSiteNames[static_cast<int>(site)]; }

struct Member {
  std::string name;
  std::string id;
};

struct RosterRow : Member {
  int line = 0;
  std::size_t student = 0;  // its place among the roster's students, which is not saved

  [[nodiscard]] std::string text() const { return id.empty() || name.empty() ? id + name : id + ' ' + name; }
  /// Tells it from a row that has the same id and name.
  [[nodiscard]] std::string text_with_line() const { return text() + " (line " + std::to_string(line) + ')'; }
};

/// What a decision is made for. Each part is a short hash, `kNone`, or empty where it is not known.
struct Work {
  std::string assignment;  // the verb, the game and the title
  std::string column;
  std::string files;   // the contents of the work, and of any file in doubt
  std::string cell;    // what the roster holds
  std::string rivals;  // the same student's other hand-ins

  static constexpr std::string_view kNone = "0";
};

/// The teacher's word on one submitter, as it was typed. What is empty decides nothing.
struct Decision {
  std::string owner;
  std::string use;
  std::string score;  // `ok`, `skip`, or the text of `percentage`
  std::optional<double> percentage;
  std::optional<double> computed;  // the score that the teacher saw
  std::optional<bool> late;
  std::string comment;
  std::vector<Work> works;  // one for each of its rows that has one
  Message lapse;            // why none of it holds any longer

  static constexpr std::string_view kNobody = "-";
  static constexpr std::string_view kAccept = "ok";
  static constexpr std::string_view kSkip = "skip";
};

/// What the gradebook has for one submitter, whichever verb graded the work.
struct Standing {
  // From the download.
  std::string submitter;
  std::string id;
  std::string label;  // the name that is matched with the roster; empty if the files have none of their own
  bool came_late = false;
  std::optional<Site> site;
  std::string feedback_name;    // in the zip that the site takes
  std::vector<Member> members;  // of a group, where the download names them

  // From the roster.
  std::vector<RosterRow> roster_rows;
  Message owner_doubt;
  bool absent = false;

  // From the teacher.
  std::optional<Decision> decision;
  std::vector<std::size_t> decision_rows;  // of the sheets, which are not saved
  Work work;                               // only its `files` are saved

  // From grading.
  std::optional<double> computed;  // out of 100; none after a fault of gridrun's own
  Message doubt;                   // about the work
  Message upload_doubt;            // one that counts only under --upload; it is not saved

  // The mark, which marking/marker.cpp makes of all the above.
  std::optional<double> score;
  bool late = false;
  std::optional<double> points;  // if they were asked for
  std::optional<double> full_points;
  std::optional<double> late_penalty;  // in percent
  Message review;                      // why a person should look at it
  bool lapsed = false;                 // the decision, which is then the review
  std::vector<std::string> decided;    // the columns of the decision that were applied

  [[nodiscard]] bool has_decided(std::string_view column) const { return std::ranges::count(decided, column) > 0; }
  /// Null if there is none, or it has lapsed before grading.
  [[nodiscard]] const Decision* valid_decision() const {
    return decision && decision->lapse.empty() ? &*decision : nullptr;
  }
  [[nodiscard]] bool is_unmatched() const { return roster_rows.empty() && !owner_doubt.empty(); }
};

/// What tells the submitter from every other: the name of a hand-in, or else the roster's id and name.
inline std::string handle_of(const Standing& who) {
  return who.absent && !who.roster_rows.empty() ? who.roster_rows.front().text() : who.submitter;
}

/// To one decimal place, and never rounded up to full marks.
std::string percentage(double value);
/// Without needless zeros; empty for none.
std::string points_text(std::optional<double> points);

}  // namespace gridrun
