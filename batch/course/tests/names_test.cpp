#include <gmock/gmock.h>

#include "batch/course/course_sites.hpp"
#include "batch/course/sources/problem_names.hpp"

namespace gridrun {
namespace {

using Names = std::vector<std::string_view>;

TEST(CourseSites, AreKnownByTheirNames) {
  const std::vector<std::tuple<std::string_view, std::string_view, std::string_view, bool, std::string_view>> expected{
      {"sample_a_LATE_1001_50002_case_1_2.in", "sample_a", "1001", true, "case_1_2.in"},
      {"onesample_1001_50001_1_in.txt", "onesample", "1001", false, "1_in.txt"},
      {"team_1_1002_50003_main.c", "team_1", "1002", false, "main.c"},
      {"LATE_anon_q9Rt2_50004_1.in", "anon_q9Rt2", "q9Rt2", true, "1.in"},
      {"twosample_1003_text.html", "twosample", "1003", false, "text.html"},
      {"Sample A_77_assignsubmission_file_", "Sample A", "77", false, ""},
      {"Default group_assignsubmission_file", "Default group", "", false, ""},
      {"HW_1_sample_a_attempt_2024-09-24-21-26-00_a_b.c", "sample_a", "sample_a", false, "a_b.c"},
      {"HW_1_other_attempt_2024-09-24-21-26-00_a.c", "other", "other", false, "a.c"},
      {"1001-7001 - Sample - One - Sep 24, 2024 926 PM", "Sample - One", "1001", false, ""}};
  Names parts;
  for (const auto& row : expected) parts.push_back(std::get<0>(row));
  parts.resize(parts.size() + 1, "threesample_1004_50005_a.in");
  const SiteNames names(parts);
  for (const auto& row : expected) {
    const std::string_view part = std::get<0>(row);
    const SiteName name = names.read(part).value_or(SiteName{});
    EXPECT_EQ(std::tuple(part, name.person, name.id, name.late, part.substr(name.prefix_size)), row);
  }
  EXPECT_EQ(names.read(parts[9]).value_or(SiteName{}).attempt, "20240924212600");
  EXPECT_EQ(classroom_login("hw-1-submissions", "hw-1-sample-a"), "sample-a");
  const Names ordinary{"case_1_2_big.in", "case_1_2_big.out"};
  EXPECT_FALSE(SiteNames(ordinary).read(ordinary[0]));
}

TEST(CourseSites, CanvasPutsItsSuffixBeforeTheWholeExtension) {
  EXPECT_EQ(without_canvas_suffix("work-1.tar.gz"), "work.tar.gz");
  EXPECT_EQ(without_canvas_suffix("a-b-0f8fad5b-d9cb-469f-a165-70867728950e.c"), "a-b.c");
  EXPECT_EQ(without_canvas_suffix("odd-monopoly.py"), "");
}

TEST(ProblemNames, TellARepositoryFromAClass) {
  const std::vector<Names> repositories{
      {"1000.py", "2178.py", "19237.cpp"},
      {"algo-main/dp/1003.py", "algo-main/dp/9095.py", "algo-main/simulation/19237.py"},
      {"Python/백준/Gold/19237. 어른 상어/a.py", "C++17/백준/Bronze/1000. A/a.cc"},
      {"boj1000/Main.java", "boj2178/Main.java", "boj19237/Main.java"},
      {"240101/두 수의 합/sum.py", "240102/루돌프의 반란/rudolph-rebellion.py"}};
  for (const Names& names : repositories) EXPECT_EQ(is_one_repository(names, {}), Repository::kSurely) << names[0];
  const std::vector<Names> classes{{"240101/main.py", "240102/main.py"},
                                   {"240101/어른 상어/shark.py", "240102/hw/main.py"},
                                   {"10101.py", "10102.py", "10103_shark.py"},
                                   {"10101/19237.py", "10102/19237.py", "10103/main.py", "10104/main.py"},
                                   {"sample-a/1000.py", "sample-a/19237.py", "sample-b/1000.py", "sample-b/19237.py"}};
  for (const Names& names : classes) EXPECT_EQ(is_one_repository(names, {}), Repository::kNo) << names[0];
}

}  // namespace
}  // namespace gridrun
