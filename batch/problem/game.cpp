#include "batch/grading/class_cases.hpp"
#include "batch/grading/scores.hpp"
#include "batch/grading/test_set.hpp"
#include "batch/problem/problems.hpp"
#include "batch/run/answer_files.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/claims.hpp"
#include "core/games/case_text.hpp"
#include "core/games/catches.hpp"
#include "core/testgen/mistake_search.hpp"
#include "core/text/hash.hpp"

namespace gridrun {
namespace {

void weigh_catalogue(Results& checked) {
  std::vector<Weighed> items;
  std::vector<Message> topics;
  for (MistakeRecord& mistake : checked.mistakes) {
    const std::string topic = mistake.topic.key.substr(mistake.topic.key.find('.') + 1);
    if (checked.start.scoring == Scoring::kFocused && topic == facts_of(*mistake.game).common_topic)
      mistake.weight = kCommonMistakeWeight;
    items.push_back(
        {{mistake.name, topic, mistake.topic.key, render(mistake.topic), render(mistake.topic, Language::kKorean)},
         &mistake.weight});
    if (topics.empty() || topics.back().text != topic) topics.push_back(literal(topic));
  }
  apply_weights(checked.start.weights, items, message("weight.mistake-or-topic", list_of(topics, ", ")));
}

class GameProblem final : public Problem {
 public:
  GameProblem(const JudgeOptions& judge, const Context& context)
      : limits_(judge.limits()), context_(context), game_(context.game) {}

  void describe_in(Results& results) const override {
    if (results.start.verb == Verb::kGrade || results.start.strength) results.start.game = game_;
  }
  [[nodiscard]] ProblemNames names() const override { return ProblemNames::of(game_.value()); }
  [[nodiscard]] Limits limits() const override { return limits_; }
  Reexamine reexamine() override { return {}; }

  std::int64_t answer(const RunOptions& options) override { return answer_paths(options, context_); }

  void check(const std::vector<CaseFile>& inputs, CheckPolicy policy, bool keeps_inputs,
             const TakeCase& take) override {
    Context context = context_;
    if (policy.takes_any_game) context.game.reset();
    const auto check_some = [&](std::span<const CaseFile> some) {
      return check_files(some, policy, context, keeps_inputs);
    };
    for_each_in_order(context_.workers, inputs, kInputsPerTask, check_some,
                      [&](const CaseFile& files, const CheckedFile& file) {
                        ++context_.progress.done;
                        for (std::size_t index = 0; index < file.answered().record_count(); ++index) {
                          CheckedCase one;
                          Message doubt = file.fill(one, index);
                          take(files, std::move(one), std::move(doubt));
                        }
                      });
  }

  Test test_of(const CheckedCase& one) override {
    return game_test(one.name, one.input, *one.answer, context_.rules.judge);
  }

  TestSet tests(const std::string& path, bool skip_invalid) override {
    if (path.empty() && !game_) throw Failure("usage.which-game");
    TestSet set = path.empty() ? TestSet{suite(kDefaultSeed)} : read_tests(path, skip_invalid);
    if (path.empty() || is_built_in_suite(set.tests)) set.fresh_tests = std::bind_front(&GameProblem::suite, this);
    return set;
  }

  std::vector<RunResult> judge_output_file(std::span<const Test> tests, std::string_view bytes) override {
    std::vector<AnyAnswer> answers;
    std::vector<int> sizes;
    for (const Test& test : tests)
      sizes.push_back(
          static_cast<int>(numbers_of(answers.emplace_back(answer_to(*test.setup, context_.rules))).size()));
    std::vector<RunResult> results;
    for (const std::string& claim : claims_in(bytes, sizes)) {
      const Verdict verdict =
          is_accepted(claim, answers[results.size()], context_.rules.judge) ? Verdict::kAc : Verdict::kWa;
      results.push_back({.verdict = claim.empty() ? Verdict::kMissing : verdict, .got = clipped(claim, 1000)});
    }
    return results;
  }

  void exclude_unfit(Results& checked) override {
    StartRecord& start = checked.start;
    game_ = start.game = game_of_class(checked);
    if (!game_) throw Failure("usage.games-tie");
    for (Submitter& submission : checked.submitters) {
      for (CheckedCase& one : submission.cases) {
        if (!one.excluded && !one.error)
          one.excluded = exclusion_by_content(*one.input, *game_, bounds_of(start), start.judge);
      }
    }
  }

  std::vector<Test> tests_within(const StartRecord& start) override {
    std::vector<Test> tests = suite(kDefaultSeed);
    std::erase_if(tests, [&](const Test& test) { return !bounds_of(start).admit(*test.setup, start.judge); });
    return tests;
  }

  void try_own_mistakes(Results& checked, std::span<CaseProbe> probes, std::span<const Test> given) override {
    const Judge judge = checked.start.judge;
    const bool is_focused = checked.start.scoring == Scoring::kFocused;
    checked.mistakes = catalogue_records(*game_);
    weigh_catalogue(checked);
    std::vector<int> least_sizes;
    context_.workers.for_each(probes.size() + 1, [&](std::size_t task) {
      if (task == 0) {
        least_sizes = least_sizes_within(*game_, bounds_of(checked.start), judge);
        return;
      }
      CaseProbe& probe = probes[task - 1];
      const AnySetup& setup = *probe.cases.front()->input;
      probe.catches = names_of(*game_, mistakes_caught_by(setup, judge));
      const int size = is_focused ? size_of(setup, judge) : 0;
      for (CheckedCase* one : probe.cases) one->size = size;
      ++context_.progress.done;
    });

    MistakeSet caught_by_given;
    for (const Test& test : given) caught_by_given |= mistakes_caught_by(*test.setup, judge);
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < checked.mistakes.size(); ++i) {
      checked.mistakes[i].reachable = least_sizes[i] > 0;
      if (is_focused) checked.mistakes[i].least_size = least_sizes[i];
      checked.mistakes[i].given = caught_by_given[i];
      hash = hash_of(checked.mistakes[i].name, hash);
    }
    write_hash(hash, checked.start.mistakes_hash);
  }

 private:
  static CaseBounds bounds_of(const StartRecord& start) { return {start.max_pieces, start.max_turns}; }

  [[nodiscard]] std::vector<Test> suite(std::uint64_t seed, std::optional<int> count = {}) const {
    const SuitePlan plan(*game_, seed, count);
    return tests_of(generate_suite(plan, 0, plan.count(), context_), context_.rules.judge);
  }

  /// Those of one game, which is the context's or the only one there.
  TestSet read_tests(const std::string& path, bool skip_invalid) {
    BadTests bad;
    const std::vector<CheckedCase> cases = read_cases(path, *this, context_, bad);
    TestSet set{.skipped = bad.settle(skip_invalid, cases.size())};
    if (!game_) game_ = cases.front().game;
    for (const CheckedCase& one : cases) {
      if (one.game == game_) set.tests.push_back(test_of(one));
    }
    if (set.tests.size() < cases.size() && !context_.game) throw Failure(at_path(path, message("tests.both-games")));
    if (set.tests.empty()) throw Failure(at_path(path, message("tests.none-of-game", name_of(*game_))));
    return set;
  }

  /// `gen` writes the built-in suite, unless it is given a seed. One of its large, random cases shows that.
  [[nodiscard]] bool is_built_in_suite(std::span<const Test> tests) const {
    const SuitePlan plan(*game_, kDefaultSeed);
    return std::ssize(tests) == plan.count() &&
           std::ranges::count(tests, to_string(plan.make(plan.count() - 1)), &Test::key) > 0;
  }

  Limits limits_;
  const Context& context_;
  std::optional<Game> game_;
};

}  // namespace

std::unique_ptr<Problem> game_problem(const JudgeOptions& judge, const Context& context) {
  return std::make_unique<GameProblem>(judge, context);
}

}  // namespace gridrun
