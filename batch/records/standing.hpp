#pragma once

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

  // From grading.
  std::optional<double> computed;  // out of 100; none after a fault of gridrun's own
  Message doubt;                   // about the work

  // The mark, which marking/marker.cpp makes of all the above.
  std::optional<double> score;
  bool late = false;
  std::optional<double> points;  // if they were asked for
  Message review;                // why a person should look at it
};

}  // namespace gridrun
