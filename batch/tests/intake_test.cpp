#include <gmock/gmock.h>

#include <set>

#include "batch/intake/case_names.hpp"
#include "batch/intake/course_sites.hpp"
#include "batch/intake/display_names.hpp"
#include "batch/intake/names.hpp"

namespace gridrun {
namespace {

using Names = std::vector<std::string_view>;

TEST(Names, SortNaturally) {
  const Names sorted{"01",
                     "1",
                     "2",
                     "10",
                     "99999999999999999999",
                     "100000000000000000000",
                     "a/z",
                     "a b/a",
                     "a-long-common-prefix/2.in",
                     "a-long-common-prefix/10.in",
                     "a2",
                     "b",
                     "가"};
  Names names(sorted.rbegin(), sorted.rend());
  sort_naturally(names, [](std::string_view name) { return name; });
  EXPECT_EQ(names, sorted);
}

TEST(Names, ThatWouldLookAlikeAreToldApart) {
  const Names paths{"\xB1\xE8/a.in", "김/a.in", "\u1100\u1175\u11B7/a.in", "x.in", "x.in", "김/"};
  EXPECT_THAT(distinct_display_names(paths),
              testing::ElementsAre("김 (2)/a.in", "김/a.in", "김 (3)/a.in", "x.in", "x (2).in", "김/"));
}

TEST(CaseNames, PairAnInputWithItsAnswers) {
  const std::vector<Names> families{{"a.in", "a.out", "a.ans", "a.OUT"},
                                    {"d/b.INP", "d/b.out"},
                                    {"c.txt", "c.out", "c.ans"},
                                    {"e.in.txt", "e.out.txt"},
                                    {"input3.txt", "output3.txt", "answer3.txt", "input3.out"},
                                    {"in3.txt", "in3.out", "out3.txt", "ans3.txt"},
                                    {"out4.in", "out4.out"},
                                    {"sample_input.txt", "sample_output.txt"},
                                    {"k/input/1.txt", "k/output/1.txt", "k/output/1.out"},
                                    {"Input/f/2.in", "Output/f/2.in", "output/f/2.out"}};
  std::set<std::string> keys;
  for (const Names& family : families) {
    EXPECT_EQ(role_of(family[0]), Role::kInput) << family[0];
    EXPECT_EQ(answer_name_for(family[0]), family[1]);
    EXPECT_TRUE(keys.insert(pairing_key(family[0])).second);
    for (const std::string_view answer : std::span(family).subspan(1)) {
      EXPECT_THAT(role_of(answer), testing::AnyOf(Role::kAnswer, Role::kAnswerIfPaired)) << answer;
      EXPECT_EQ(pairing_key(answer), pairing_key(family[0])) << answer;
    }
  }
}

TEST(CaseNames, AWordInANameDoesNotMakeItAnAnswer) {
  EXPECT_EQ(role_of("answer-follows.txt"), Role::kAnswerIfPaired);
  EXPECT_EQ(role_of("output3.in"), Role::kInput);
  EXPECT_EQ(role_of("notes.md"), Role::kNone);
}

TEST(CourseSites, AreKnownByTheirNames) {
  const SiteName canvas = canvas_name("sample_a_LATE_1001_50002_case_1_2.in").value_or(SiteName{});
  EXPECT_EQ(std::tuple(canvas.person, canvas.id, canvas.upload, canvas.late),
            std::tuple("sample_a", "1001", "50002", true));
  for (const std::string_view name : {"Sample A_77_assignsubmission_file", "Sample A_77_assignsubmission_file_"}) {
    const SiteName moodle = moodle_name(name).value_or(SiteName{});
    EXPECT_EQ(std::tuple(moodle.person, moodle.id, moodle.prefix_size), std::tuple("Sample A", "77", name.size()));
  }
  EXPECT_EQ(classroom_login("hw-1-submissions", "hw-1-sample-a"), "sample-a");
  EXPECT_TRUE(is_canvas_download(Names{"sample_11_101_a.in", "sample_11_102_a.out"}));
  EXPECT_FALSE(is_canvas_download(Names{"case_1_2_big.in", "case_1_2_big.out"}));
}

}  // namespace
}  // namespace gridrun
