#include "batch/runner/answer_files.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "core/format/case_reader.hpp"
#include "core/format/exact_form.hpp"
#include "core/sim/setup_batch.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// A file this large holds several cases, which are worth sharing out.
constexpr std::size_t kLargeFileBytes = std::size_t{32} << 10;

/// Cases that have been parsed, on their way to their files' results.
class PendingCases {
 public:
  [[nodiscard]] bool empty() const { return cases_.empty(); }
  [[nodiscard]] bool full() const { return setups_.full(); }

  void add(const AnySetup& setup, AnsweredCase parsed, AnsweredFile& file) {
    setups_.add(setup);
    cases_.emplace_back(std::move(parsed), &file);
  }

  /// Touches no file's result, so another thread may be parsing more of the same file.
  void solve(const Context& context, Extras extras) {
    answers_.resize(cases_.size());
    const TurnCount turns = timed<Phase::kSimulating>(
        context.stats, [&] { return setups_.solve(context.rules, context.engine, answers_); });
    if (context.stats != nullptr) context.stats->add(turns);
    for (std::size_t i = 0; i < cases_.size(); ++i) {
      cases_[i].first.answer = std::move(answers_[i]);
      if (extras.situations) cases_[i].first.situations = situations_of(setups_[i]);
    }
  }

  void deliver() {
    for (auto& [answered, file] : cases_) file->cases.push_back(std::move(answered));
    clear();
  }

  void clear() {
    setups_.clear();
    cases_.clear();
  }

 private:
  SetupBatch setups_;
  std::vector<std::pair<AnsweredCase, AnsweredFile*>> cases_;
  std::vector<AnyAnswer> answers_;
};

/// Parses the cases of one file, and notes in its result all that is not an answer.
class FileParser {
 public:
  FileParser(std::string_view bytes, std::string_view text, const Context& context, Extras extras,
             CaseAllowance* allowance, AnsweredFile& result)
      : bytes_(bytes),
        context_(context),
        extras_(extras),
        allowance_(allowance),
        result_(result),
        cases_in_file_(text, context.game, context.engine.isa.value_or(best_isa())) {}

  /// Adds cases until `pending` is full, and returns false if the file ends before that.
  bool fill(PendingCases& pending) {
    return timed<Phase::kParsing>(context_.stats, [&] {
      while (!pending.full()) {
        const bool found = cases_in_file_.next(case_);
        for (Diagnostic& warning : cases_in_file_.take_warnings())
          result_.warnings.push_back({count_, std::move(warning)});
        if (!found || (allowance_ != nullptr && --*allowance_ < 0)) return false;
        pending.add(case_.setup, describe_case(), result_);
        ++count_;
      }
      return true;
    });
  }

  void finish() {
    result_.error = cases_in_file_.error();
    result_.game_of_error = cases_in_file_.game_of_error();
    if (count_ == 0) {
      const ContentKind kind = content_kind(bytes_.substr(0, ReadBuffer::kStartBytes));
      result_.holds_only_answers = kind == ContentKind::kAnswers || kind == ContentKind::kAnswerRows;
    }
    result_.several = cases_in_file_.several();
  }

 private:
  AnsweredCase describe_case() {
    const AnySetup& setup = case_.setup;
    if (!context_.rules.mistake.empty()) require_mistake(game_of(setup), context_.rules.mistake);
    if (extras_.setup) result_.setups.push_back(std::make_shared<AnySetup>(setup));
    if (extras_.deviation && count_ == 0 && case_.exact_text().size() != bytes_.size()) {
      result_.deviation = first_deviation(bytes_, to_string(setup));
    }
    result_.claims += case_.claim;
    AnsweredCase parsed{.claim_end = static_cast<std::uint32_t>(result_.claims.size()), .claim_line = case_.claim_line};
    if (extras_.hashes) parsed.hashes = CaseHashes(setup, case_.exact_text());
    return parsed;
  }

  std::string_view bytes_;
  const Context& context_;
  Extras extras_;
  CaseAllowance* allowance_;
  AnsweredFile& result_;
  CaseReader cases_in_file_;
  Case case_;
  std::size_t count_ = 0;
};

/// A case's start is known only once the case before it is parsed, so one task of each round parses the next batches
/// while the others solve these.
void answer_in_parallel(FileParser& parser, const Context& context, Extras extras) {
  const std::size_t batches = std::size_t{2} * std::min(context.workers.threads(), 32);
  std::vector<PendingCases> solving(batches);
  std::vector<PendingCases> parsing(batches);
  const auto parse_next = [&] {
    for (std::size_t i = 0; i < batches && parser.fill(parsing[i]); ++i) continue;
  };
  for (parse_next(); !parsing.front().empty();) {
    std::swap(solving, parsing);
    context.workers.for_each(
        1 + batches, [&](std::size_t task) { task == 0 ? parse_next() : solving[task - 1].solve(context, extras); });
    for (PendingCases& solved : solving) solved.deliver();
  }
}

/// Leaves the file's last cases in `pending`, to be solved with those of the files after it.
void answer_file(const File& file, CaseAllowance* allowance, FileBatch& files, const Context& context, Extras extras,
                 PendingCases& pending, AnsweredFile& result) {
  const Content content = timed<Phase::kReading>(context.stats, [&] { return files.read(file); });
  if (context.stats != nullptr) context.stats->bytes += std::ssize(content.bytes);
  const FileText text(content.bytes);
  result.error = content.fault.empty() ? text.error() : Diagnostic{0, content.fault};
  if (result.error) return;

  FileParser parser(content.bytes, text.bytes(), context, extras, allowance, result);
  if (content.bytes.size() > kLargeFileBytes && context.workers.threads() > 1)
    answer_in_parallel(parser, context, extras);
  while (parser.fill(pending)) {
    pending.solve(context, extras);
    pending.deliver();
  }
  parser.finish();
}

}  // namespace

std::vector<AnsweredFile> answer_files(std::span<const File* const> inputs, FileBatch& files, const Context& context,
                                       Extras extras) {
  thread_local PendingCases pending;  // kept for its memory
  pending.clear();
  std::vector<AnsweredFile> results(inputs.size());
  std::vector<std::size_t> too_large;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    try {
      CaseAllowance* const allowance = extras.allowances.empty() ? nullptr : extras.allowances[i];
      if (allowance == nullptr || *allowance >= 0)
        answer_file(*inputs[i], allowance, files, context, extras, pending, results[i]);
    } catch (const std::bad_alloc&) {
      results[i] = {};
      too_large.push_back(i);
    }
  }
  pending.solve(context, extras);
  pending.deliver();
  for (const std::size_t i : too_large) results[i] = {.error = Diagnostic{0, message("file.no-memory")}};
  return results;
}

}  // namespace gridrun
