#include "core/cases/pairing.hpp"

#include <gmock/gmock.h>

#include "core/cases/case_names.hpp"

namespace gridrun {
namespace {

using Names = std::vector<std::string_view>;

/// The input that each answer is paired with, or "".
Names inputs_of(const Names& inputs, const Names& answers) {
  const auto as_names = [](const Names& names) {
    std::vector<NameToPair> files;
    for (const std::string_view name : names) files.push_back({name});
    return files;
  };
  Names paired;
  for (const auto input : pair_answers(as_names(inputs), as_names(answers)))
    paired.push_back(input ? inputs[*input] : "");
  return paired;
}

TEST(Pairing, FindsTheAnswersThatRunWrites) {
  const Names inputs{"a.in",    "d/b.INP",          "c.txt",         "e.in.txt",     "input3.txt", "in4.txt",
                     "out5.in", "sample_input.txt", "k/input/1.txt", "Input/f/2.in", "tc6.dat"};
  const Names answers{"a.out",    "d/b.out",           "c.out",          "e.out.txt",     "output3.txt", "in4.out",
                      "out5.out", "sample_output.txt", "k/output/1.txt", "Output/f/2.in", "tc6.dat.out"};
  for (std::size_t i = 0; i < inputs.size(); ++i) EXPECT_EQ(answer_name_for(inputs[i]), answers[i]);
  EXPECT_EQ(inputs_of(inputs, answers), inputs);
}

TEST(Pairing, GoesByPathAndNumbers) {
  const std::vector<std::pair<Names, Names>> schemes{
      {{"test1.txt", "test10.txt"}, {"expected1.txt", "expected10.txt"}},
      {{"001.in", "010.in"}, {"1.out", "10.sol"}},
      {{"01", "02"}, {"01.a", "02.a"}},
      {{"input.1", "input.2"}, {"output.1", "output.2"}},
      {{"예제입력1.txt", "예제입력2.txt"}, {"예제출력1.txt", "정답 2.txt"}},
      {{"case1/input.txt", "case2/input.txt"}, {"case1/answer.txt", "case2/answer.txt"}},
      {{"easy/1.in", "hard/1.in"}, {"out/easy/1.txt", "hard/expected/01.txt"}},
      {{"sample.in", "hard/sample.in"}, {"mine/sample.out", "mine/hard/sample.out"}},
      {{"big_input.in", "big_answer.in"}, {"big_input.out", "big_answer.out"}},
      {{"q1.txt", "q2.txt"}, {"a1.txt", "a2.txt"}},
      {{"chain1.txt", "edge2.txt"}, {"answer1.txt", "answer2.txt"}},
      {{"corner.txt"}, {"answer.txt"}}};
  for (const auto& [inputs, answers] : schemes) EXPECT_EQ(inputs_of(inputs, answers), inputs);
}

TEST(Pairing, LeavesWhatItCannotTell) {
  for (const auto& [inputs, answer] :
       std::vector<std::pair<Names, std::string_view>>{{{"1.in", "2.in"}, "result.txt"},
                                                       {{"easy/1.in", "hard/1.in"}, "1.out"},
                                                       {{"big1.in"}, "small1.out"},
                                                       {{"1.in"}, "2.out"},
                                                       {{"a.in"}, "seed.txt"}}) {
    EXPECT_EQ(inputs_of(inputs, {answer}), Names{""}) << answer;
  }
}

}  // namespace
}  // namespace gridrun
