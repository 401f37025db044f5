// A package as a Problem: each of a class's files is one case, which its programs validate and answer.

#include <deque>
#include <unordered_map>

#include "batch/course/roster/sheet.hpp"
#include "batch/grading/catches.hpp"
#include "batch/problem/package.hpp"
#include "batch/problem/problems.hpp"
#include "batch/run/files/read_file.hpp"
#include "batch/run/in_order.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/claims.hpp"
#include "core/text/hash.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

constexpr std::size_t kLongestShownAnswer = 500;

/// Each file starts several programs, so a few make a task.
constexpr Batching kFilesPerTask{.largest = 4};

std::string_view without_last_newline(std::string_view text) {
  return text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0));
}

/// One file, which is one case.
struct SolvedFile {
  CheckedCase record;
  Message doubt;
  std::string input;
  std::string output;
};

class PackageProblem final : public Problem {
 public:
  PackageProblem(const std::string& path, Verb verb, bool skip_invalid, const JudgeOptions& judge,
                 const Context& context)
      : path_(path), context_(context), package_(path, verb, skip_invalid, judge, context) {}

  void describe_in(Results& results) const override {
    results.start.problem = package_.files().name;
    results.start.programs = results.start.strength;
    results.notes = package_.notes();
  }

  [[nodiscard]] ProblemNames names() const override {
    // A short title could be part of any name.
    constexpr std::size_t kShortestAlias = 6;
    const PackageFiles& files = package_.files();
    const std::string title = normalised(files.name);
    return {normalised(files.short_name), title.size() < kShortestAlias ? "" : title,
            is_number(files.short_name) ? files.short_name : ""};
  }

  [[nodiscard]] Limits limits() const override { return package_.limits(); }
  Reexamine reexamine() override { return std::bind_front(&PackageProblem::content_of, this); }

  std::int64_t answer(const RunOptions& options) override {
    const ForEach for_each = context_.workers.as_function();
    Listing listing(options.paths, {.for_each = for_each});
    const ListedInputs listed = all_inputs(listing, for_each, reexamine());
    if (listed.inputs.empty()) fail_for_lack_of_inputs(options.paths);
    const AnswerWriter writer(options.out, options.force, listed.inputs);
    std::vector<const File*> share;
    for (std::size_t i = 0; i < listed.inputs.size(); ++i) {
      if (context_.shard.takes(i)) share.push_back(listed.inputs[i]);
    }
    Results head{context_.start(options.verb)};
    describe_in(head);
    context_.sink.begin(head.start);
    // The first shard accounts for the files that are skipped.
    const bool is_first = context_.shard.index == 1;
    if (is_first)
      std::ranges::transform(listed.noted, std::back_inserter(head.notes),
                             [](const FileUse& use) { return note_of(use); });
    for (const NoteRecord& note : head.notes) context_.sink.write(note);

    context_.progress.total = std::ssize(share);
    const auto solve_one = [&](std::span<const File* const> one) { return solve(*one.front(), /*is_strict=*/false); };
    for_each_task_in_order(
        context_.workers, share, {.backlog_per_thread = 2}, solve_one,
        [&](std::span<const File* const> one, SolvedFile& solved) {
          const File& file = *one.front();
          Message failure;
          if (solved.record.verdict == Verdict::kJe) {
            failure = at_path(file.path, message("package.judge-error", solved.doubt));
          } else {
            if (solved.record.output) solved.record.output = to_utf8(without_last_newline(solved.output));
            if (solved.record.output && !options.out.empty()) failure = writer.write(file, solved.output);
            context_.sink.write(CaseRecord(std::move(solved.record)));
          }
          if (!failure.empty())
            context_.sink.write(NoteRecord{.name = std::string(file.name), .message = failure, .failure = true});
        });
    return is_first ? listed.skipped : 0;
  }

  void check(const std::vector<CaseFile>& inputs, CheckPolicy policy, bool keeps_inputs,
             const TakeCase& take) override {
    const auto check_some = [&](std::span<const CaseFile> some) {
      std::vector<std::pair<CheckedCase, Message>> results;
      for (const CaseFile& files : some) {
        SolvedFile solved = solve(*files.input, policy.strict);
        if (solved.record.verdict == Verdict::kValid) {
          judge_claims(files, policy, solved);
          if (keeps_inputs) keep(solved);
        }
        results.emplace_back(std::move(solved.record), std::move(solved.doubt));
      }
      return results;
    };
    for_each_in_order(context_.workers, inputs, kFilesPerTask, check_some,
                      [&](const CaseFile& files, std::pair<CheckedCase, Message>& one) {
                        take(files, std::move(one.first), std::move(one.second));
                      });
  }

  Test test_of(const CheckedCase& one) override {
    Test test = kept_.at(one.fingerprint);
    test.name = one.name;
    return test;
  }

  TestSet tests(const std::string& path, bool skip_invalid) override {
    if (path.empty() && !package_.files().is_plain) {
      if (package_.own_tests().tests.empty()) throw Failure(at_path(path_, message("package.no-tests")));
      return package_.own_tests();
    }
    BadTests bad;
    const TestFiles& files = test_files_.emplace_back(path.empty() ? path_ : path, *this, context_, bad);
    // A test must not be lost in silence because of its name.
    for (const HandIn& hand_in : files.plan.hand_ins) {
      for (const FileUse& use : hand_in.uses) {
        if (use.reason == reasons::kUnpaired) bad.add(use.file->name, at_path(use.file->path, use.describe()));
      }
    }
    return package_.tests_from(files.inputs, std::move(bad), skip_invalid);
  }

  std::vector<RunResult> judge_output_file(std::span<const Test> tests, std::string_view bytes) override {
    RunResult run{.verdict = Verdict::kAc, .got = excerpt(trimmed(bytes), 1000)};
    tests.front().judge(with_plain_lines(bytes, /*trims=*/false), run);
    return {run};
  }

  void exclude_unfit(Results& /*checked*/) override {}
  std::vector<Test> tests_within(const StartRecord& /*start*/) override { return package_.own_tests().tests; }

  void try_own_mistakes(Results& checked, std::span<CaseProbe> probes, std::span<const Test> given) override {
    if (package_.wrong_solutions().empty()) throw Failure(at_path(path_, message("package.no-wrong-solutions")));
    try_programs(package_.wrong_solutions(), checked, probes, given, *this, context_);
  }

 private:
  [[nodiscard]] ContentKind content_of(const File& file, ContentKind for_games) const {
    if (for_games == ContentKind::kNotText || for_games == ContentKind::kEmpty) return for_games;
    // `gen` and `check --out` write this list beside their tests.
    if (last_part(file.name) == kSuiteIndex) return ContentKind::kProse;
    // An answer is known by its name, since it may well be a valid input too.
    if (has_answer_extension(file.name) || CaseName(file.below).side == Side::kAnswer)
      return std::max(for_games, ContentKind::kAnswers);
    ReadBuffer buffer;
    const FileText text(read_whole(file, buffer).bytes);
    const bool is_valid =
        package_.validators().validates_inputs() && package_.validated(text.bytes()).second.verdict == Verdict::kValid;
    return is_valid ? ContentKind::kCase : ContentKind::kRefused;
  }

  /// Its verdict is VALID, INVALID or JE.
  [[nodiscard]] SolvedFile solve(const File& file, bool is_strict) const {
    SolvedFile solved;
    CheckedCase& record = solved.record;
    record.name = record.file = file.name;
    record.problem = package_.files().name;
    ReadBuffer buffer;
    const Content content = read_whole(file, buffer);
    const FileText text(content.bytes);
    solved.doubt = text.error() ? text.error()->message : content.fault;
    Validity validity{Verdict::kInvalid, solved.doubt};
    if (solved.doubt.empty() && is_strict) {
      solved.input = content.bytes;
      validity = package_.validators().validate(solved.input, package_.files().arguments);
    } else if (solved.doubt.empty()) {
      std::tie(solved.input, validity) = package_.validated(text.bytes());
    }
    if (validity.verdict == Verdict::kValid) {
      validity.cause = package_.solve(solved.input, solved.output);
      if (!validity.cause.empty()) validity.verdict = Verdict::kJe;
    }
    ++context_.progress.done;

    record.verdict = validity.verdict;
    if (record.verdict == Verdict::kInvalid) {
      record.error = Diagnostic{0, validity.cause};
      record.path = file.display_path();
      return solved;
    }
    write_hash(hash_of(solved.input), record.fingerprint);
    record.likeness = {.layout = record.fingerprint};
    if (record.verdict == Verdict::kJe) {
      solved.doubt = validity.cause;
      record.notes.push_back(validity.cause);
    } else {
      record.output = excerpt(without_last_newline(solved.output), kLongestShownAnswer);
    }
    return solved;
  }

  /// Of claims that disagree, a wrong one counts, so that listing several answers earns nothing.
  void judge_claims(const CaseFile& files, CheckPolicy policy, SolvedFile& solved) const {
    CheckedCase& record = solved.record;
    if (policy.require_answers || !files.answers.empty()) record.verdict = Verdict::kMissing;
    ReadBuffer buffer;
    for (const File* file : files.answers) {
      const std::string_view name = last_part(file->name);
      const Content content = read_whole(*file, buffer);
      const FileText text(content.bytes);
      if (!content.fault.empty() || text.error()) {
        solved.doubt = at_path(name, text.error() ? text.error()->message : content.fault);
        record.notes.push_back(solved.doubt);
        continue;
      }
      const std::string claim = with_plain_lines(
          files.sheet_line ? answers_in_order(text.bytes()).at(*files.sheet_line) : text.bytes(), /*trims=*/false);
      RunResult run{.verdict = Verdict::kAc};
      package_.validators().judge([&] { return solved.input; }, solved.output, package_.files().arguments.output, claim,
                                  run);
      if (run.verdict == Verdict::kWa && trimmed(claim).empty()) {
        record.notes.push_back(message("check.no-answer-for-case", name));
        continue;
      }
      const std::string shown = excerpt(trimmed(claim), kLongestShownAnswer);
      if (run.verdict == Verdict::kJe) solved.doubt = list_of(run.notes);
      // The right answer is in there, with a label perhaps.
      if (run.output_fault) solved.doubt = message("use.no-plain-answer", name);
      if (record.claimed && run.verdict != record.verdict) solved.doubt = message("package.claims-disagree", name);
      if (record.claimed && record.verdict != Verdict::kAc) continue;
      record.verdict = run.verdict;
      record.claimed = shown;
      record.notes.insert(record.notes.end(), run.notes.begin(), run.notes.end());
    }
  }

  void keep(const SolvedFile& solved) {
    const std::scoped_lock lock(kept_lock_);
    if (kept_.contains(solved.record.fingerprint)) return;
    kept_[solved.record.fingerprint] =
        package_.make_test("", package_.keep(solved.input), package_.keep(solved.output), package_.files().arguments);
  }

  std::string path_;
  const Context& context_;
  Package package_;
  std::deque<TestFiles> test_files_;  // which tests are read from
  std::mutex kept_lock_;
  std::unordered_map<std::string, Test> kept_;  // by fingerprint
};

}  // namespace

std::unique_ptr<Problem> package_problem(const std::string& path, Verb verb, bool skip_invalid,
                                         const JudgeOptions& judge, const Context& context) {
  return std::make_unique<PackageProblem>(path, verb, skip_invalid, judge, context);
}

}  // namespace gridrun
