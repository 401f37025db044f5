#include "batch/programs/test.hpp"

#include <array>

#include "batch/programs/verdict.hpp"
#include "core/cases/claims.hpp"
#include "core/games/case_text.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

/// Whether the output, or its last line, has the answer's count of numbers. A label may come before them.
bool has_shape_of(std::string_view output, std::string_view answer) {
  constexpr std::size_t kLongest = 4096;
  const int size = count_words(answer).words;
  output = trimmed(output);
  return std::ranges::any_of(std::array{output, output.substr(output.rfind('\n') + 1)}, [&](std::string_view text) {
    const WordCount count = count_words(text.size() > kLongest ? "" : claims_in(text, {&size, 1}).front());
    return count.words == size && count.numbers == size;
  });
}

void allow_other_judge(std::string_view output, const AnySetup& setup, const AnyAnswer& answer, Judge judge,
                       RunResult& run) {
  const Judge other = judge == Judge::kCodetree ? Judge::kBaekjoon : Judge::kCodetree;
  const AnyAnswer its_answer = answer_to(setup, {.judge = other});
  if (its_answer == answer || trimmed(output) != to_string(its_answer)) return;
  if (judge == Judge::kEither) {
    run.verdict = Verdict::kAc;
    return;
  }
  run.output_fault = OutputFault::kOtherJudge;
  run.other_judge = message("grade.other-judge", name_of(other));
  run.notes.push_back(run.other_judge);
}

}  // namespace

Test game_test(std::string name, const SharedSetup& setup, const AnyAnswer& answer, Judge judge) {
  const auto judge_output = [=](std::string_view output, RunResult& run) {
    const std::string expected = to_string(answer);
    const bool is_right = same_words(output, expected);
    run.has_answer_shape = is_right || has_shape_of(output, expected);
    if (run.verdict == Verdict::kAc && !is_right) run.verdict = Verdict::kWa;
    explain_output(output, expected, run);
    if (run.verdict == Verdict::kWa && run.has_answer_shape) allow_other_judge(output, *setup, answer, judge, run);
  };
  return {.name = std::move(name),
          .input = [setup] { return to_string(*setup); },
          .answer = [answer] { return to_string(answer) + '\n'; },
          .judge = judge_output,
          .key = to_string(*setup),
          .extent = extent_of(*setup),
          .setup = setup};
}

}  // namespace gridrun
