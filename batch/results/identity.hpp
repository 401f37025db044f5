#pragma once

// Who a submitter is: by the download, the roster and the teacher.

#include <array>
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

  static void fields(auto& field, auto& self) {
    field("name", self.name);
    field.or_null("id", self.id);
  }
};

struct RosterRow : Member {
  int line = 0;
  std::size_t student = 0;  // its place among the roster's students, which is not saved

  [[nodiscard]] std::string text() const { return id.empty() || name.empty() ? id + name : id + ' ' + name; }
  /// Tells it from a row that has the same id and name.
  [[nodiscard]] std::string text_with_line() const { return text() + " (line " + std::to_string(line) + ')'; }

  static void fields(auto& field, auto& self) {
    field("line", self.line);
    Member::fields(field, self);
  }
};

/// What a decision is made for. Each part is a short hash, `kNone`, or empty where it is not known.
struct Work {
  std::string assignment;  // the verb, the game and the title
  std::string column;
  std::string files;   // the contents of the work, and of any file in doubt
  std::string cell;    // what the roster holds
  std::string rivals;  // the same student's other hand-ins

  static constexpr std::string_view kNone = "0";

  static void fields(auto& field, auto& self) {
    field("assignment", self.assignment);
    field("column", self.column);
    field("files", self.files);
    field("cell", self.cell);
    field("rivals", self.rivals);
  }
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

  static void fields(auto& field, auto& self) {
    field.if_set("owner", self.owner);
    field.if_set("use", self.use);
    field.if_set("score", self.score);
    field.if_set("percentage", self.percentage);
    field.if_set("computed", self.computed);
    field.if_set("late", self.late);
    field.if_set("comment", self.comment);
    field.if_set("works", self.works);
    field.if_set("lapse", self.lapse);
  }
};

struct Identity {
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
  Message upload_doubt;  // one that counts only under --upload; it is not saved
  bool absent = false;

  // From the teacher.
  std::optional<Decision> decision;
  std::vector<std::size_t> decision_rows;  // of the sheets, which are not saved
  Work work;                               // its `files`, which are saved, and its `rivals`

  /// Null if there is none, or it has lapsed before grading.
  [[nodiscard]] const Decision* valid_decision() const {
    return decision && decision->lapse.empty() ? &*decision : nullptr;
  }
  [[nodiscard]] bool is_unmatched() const { return roster_rows.empty() && !owner_doubt.empty(); }
  /// What tells the submitter from every other: the name of a hand-in, or else the roster's id and name.
  [[nodiscard]] std::string handle() const {
    return absent && !roster_rows.empty() ? roster_rows.front().text() : submitter;
  }
};

}  // namespace gridrun
