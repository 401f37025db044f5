#include "batch/course/owners.hpp"

#include <gmock/gmock.h>

#include "batch/system/write_file.hpp"
#include "core/text/table.hpp"

namespace gridrun {
namespace {

constexpr const char* kRoster = "id,name\n7001001,Sample One\n7001002,Sample Two\n7001003,Sample Three\n";
constexpr const char* kTeams = "id,name,team\n1,Sample One,2\n2,Sample Two,1\n3,Sample Three,1\n";

struct HandedIn {
  const char* name;
  const char* id = "";
  std::optional<Site> site;
};

/// For each hand-in, the places of its owners on the roster, from 1; or `?` if there is any doubt.
std::string owners_of(const std::string& roster, const std::vector<HandedIn>& names) {
  const ScratchFolder folder;
  write_report(folder.path() + "/roster.csv", roster);
  std::vector<Identity> all;
  all.reserve(names.size());
  std::vector<Identity*> hand_ins;
  hand_ins.reserve(names.size());
  for (const HandedIn& one : names)
    hand_ins.push_back(
        &all.emplace_back(Identity{.submitter = one.name, .id = one.id, .label = one.name, .site = one.site}));
  assign_owners(hand_ins, Course({.roster = folder.path() + "/roster.csv"}), Scope::kWholeClass);
  std::vector<std::string> found;
  for (const Identity& who : all) {
    std::string& places = found.emplace_back();
    for (const RosterRow& row : who.roster_rows) places += std::to_string(row.student + 1);
    if (!who.owner_doubt.empty()) places = "?";
  }
  return joined(found, " ");
}

TEST(Matcher, UsesTheColumnThatFitsBest) {
  EXPECT_EQ(owners_of(kTeams, {{"1"}, {"2"}, {"3"}}), "1 2 3");
  EXPECT_EQ(owners_of("No" + std::string(kTeams).substr(2), {{"1"}, {"2"}}), "23 1");
  EXPECT_EQ(owners_of(kTeams, {{"team 1"}, {"team 2"}}), "23 1");
  EXPECT_EQ(owners_of(kTeams, {{"1"}, {"2"}}), "? ?");
}

TEST(Matcher, ReadsTitlesAndNamesInAnyLanguage) {
  for (const std::string titles : {"学号,姓名", "학번(Student ID),성명(Name)"})
    EXPECT_EQ(owners_of(titles + "\n7001001,Sample One\n7001002,Sample Two\n", {{"7001002"}, {"7001001"}}), "2 1");
  EXPECT_EQ(
      owners_of("Vorname;Nachname\nÁngel;García\nÁngel;Muster\nBeispiel;García\n", {{"GARCÍAÁNGEL"}, {"angel_muster"}}),
      "1 2");
}

TEST(Matcher, TakesTheLongestMatchAndDoubtsAPartOne) {
  const char* const logins = "login\nsample\nsample-two\nother\n";
  EXPECT_EQ(owners_of(logins, {{"cs-hw-sample"}, {"cs-hw-sample-two"}}), "1 2");
  for (const char* stray : {"cs-hw-sample-three", "cs-hw-sample3"})
    EXPECT_EQ(owners_of(logins, {{"cs-hw-other"}, {"cs-hw-sample-two"}, {stray}}), "3 2 ?");
}

TEST(Matcher, DoubtsANameThatFitsTwoRows) {
  EXPECT_EQ(owners_of(kRoster, {{"7001001 Sample Two"}, {"7001003 Sample Three"}}), "? 3");
  EXPECT_EQ(owners_of(kRoster, {{"7001001_7001002"}, {"7001003"}}), "? 3");
  const char* const namesakes = "id,name\n7001001,Sample One\n7001002,Sample One\n7001003,Sample Three\n";
  EXPECT_EQ(owners_of(namesakes, {{"Sample One"}, {"Sample Three"}}), "? 3");
  EXPECT_EQ(owners_of(namesakes, {{"Sample One 7001002"}, {"Sample Three"}}), "2 3");
  EXPECT_EQ(owners_of("id,name\n7001001,Sam A\n7001002,Sam B\n7001003,Sam C\n7001004,Sam D\n",
                      {{"7001001"}, {"7001002_Sam C"}, {"7001004"}}),
            "1 ? 4");
  EXPECT_EQ(owners_of("login,name\nsample,Sample Three\nsample-three,Sample Three\n",
                      {{"Sample Threex"}, {"Sample Three"}, {"777"}}),
            "? ? ?");
}

TEST(Matcher, DoesNotTakeASitesOwnNumbersForTheRosters) {
  const std::vector<HandedIn> crossed{{"Sample One", "7001002", Site::kBrightspace},
                                      {"Sample Two", "7001001", Site::kBrightspace}};
  EXPECT_EQ(owners_of(kRoster, crossed), "1 2");
  EXPECT_EQ(owners_of("id\n7001001\n7001002\n", crossed), "? ?");
  EXPECT_EQ(owners_of(kTeams, {{"Sample One", "2", Site::kMoodle}, {"Sample Two", "1", Site::kMoodle}}), "1 2");
  EXPECT_EQ(owners_of(kTeams, {{"Red", "1", Site::kMoodle}, {"Blue", "2", Site::kMoodle}}), "? ?");
}

TEST(Owners, EachSectionMayHaveItsOwnFirstTeam) {
  const std::string across = "id,section,team\n7001,A,Team 1\n7002,A,Team 2\n7003,B,Team 1\n7004,B,Team 2\n";
  EXPECT_EQ(owners_of(across, {{"Team 1"}, {"Team 2"}}), "13 24");
  EXPECT_EQ(
      owners_of(across + "7005,A,Team 1\n7006,A,Team 2\n7007,B,Team 1\n7008,B,Team 2\n", {{"Team 1"}, {"Team 2"}}),
      "? ?");
  EXPECT_EQ(owners_of(across, {{"Team 1"}, {"Team 2"}, {"Team 1"}}), "? ? ?");
}

TEST(Owners, TwoHandInsOfOneStudentAreBothInDoubt) {
  EXPECT_EQ(owners_of(kRoster, {{"7001001"}, {"7001001 final"}, {"7001002"}}), "? ? 2");
}

}  // namespace
}  // namespace gridrun
