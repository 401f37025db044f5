#include "batch/run/answer_files.hpp"

#include <algorithm>
#include <mutex>
#include <new>
#include <utility>

namespace gridrun {
namespace {

bool parse_more(FileParser& parser, PendingCases& pending, AnsweredFile& result, const Context& context) {
  return timed<Phase::kParsing>(context.stats, [&] { return parser.fill(pending, result); });
}

void solve_pending(PendingCases& pending, const Context& context, Extras extras) {
  for (std::size_t i = 0; !context.rules.mistake.empty() && i < pending.setups().size(); ++i)
    require_mistake(game_of(pending.setups()[i]), context.rules.mistake);
  const TurnCount turns =
      timed<Phase::kSimulating>(context.stats, [&] { return pending.solve(context.rules, context.engine, extras); });
  if (context.stats != nullptr) context.stats->add(turns);
}

/// Leaves the file's last cases in `pending`, to be solved with those of the files after it.
void answer_file(const File& file, CaseAllowance* allowance, FileBatch& files, const Context& context, Extras extras,
                 PendingCases& pending, AnsweredFile& result) {
  const Content content = timed<Phase::kReading>(context.stats, [&] { return files.read(file); });
  if (context.stats != nullptr) context.stats->bytes += std::ssize(content.bytes);
  FileParser parser(content, context.game, context.engine.isa.value_or(best_isa()), extras, allowance);
  if (content.bytes.size() > kLargeFileBytes && context.workers.threads() > 1) {
    return answer_in_parts(parser, context, extras, [&](AnsweredFile part) {
      return [&result, part = std::move(part)]() mutable { result.append(std::move(part)); };
    });
  }
  while (parse_more(parser, pending, result, context)) {
    solve_pending(pending, context, extras);
    pending.deliver();
  }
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
  solve_pending(pending, context, extras);
  pending.deliver();
  for (const std::size_t i : too_large) results[i] = {.error = Diagnostic{0, message("file.no-memory")}};
  return results;
}

/// A case's start is known only once the case before it is parsed, so the threads take turns to parse a part, and each
/// solves its own.
void answer_in_parts(FileParser& parser, const Context& context, Extras extras,
                     const std::function<std::function<void()>(AnsweredFile)>& finish) {
  const std::size_t threads = context.workers.threads();
  ReorderBuffer<std::function<void()>> finished(4 * threads);
  std::mutex parsing;
  bool ended = false;
  const auto parse_next = [&](PendingCases& batch, AnsweredFile& part) -> std::optional<std::size_t> {
    std::unique_lock lock(parsing, std::defer_lock);
    const std::optional<std::size_t> number = [&] {
      const Occupancy::Change idle = context.workers.waiting();
      lock.lock();
      return ended ? std::nullopt : finished.start();
    }();
    if (number) ended = !parse_more(parser, batch, part, context);
    return number;
  };
  context.workers.for_each(threads, [&](std::size_t /*thread*/) {
    try {
      PendingCases batch;
      for (AnsweredFile part; const std::optional<std::size_t> number = parse_next(batch, part);) {
        solve_pending(batch, context, extras);
        batch.deliver();
        finished.finish(*number, finish(std::exchange(part, {})), [](std::size_t, auto& in_order) { in_order(); });
      }
    } catch (...) {
      finished.cancel();
      throw;
    }
  });
}

std::vector<CheckedFile> check_files(std::span<const CaseFile> inputs, CheckPolicy policy, const Context& context,
                                     bool keep_setups) {
  policy.judge = context.rules.judge;
  // In the order in which they are read.
  std::vector<const File*> files(inputs.size());
  std::ranges::transform(inputs, files.begin(), &CaseFile::input);
  for (const CaseFile& one : inputs) files.insert(files.end(), one.answers.begin(), one.answers.end());
  FileBatch reader(files);

  std::vector<CaseAllowance*> allowances(inputs.size());
  std::ranges::transform(inputs, allowances.begin(), &CaseFile::allowance);
  const Extras extras{.hashes = true,
                      .deviation = true,
                      .doubts = true,
                      .situations = policy.coverage,
                      .setup = keep_setups,
                      .allowances = allowances};
  std::vector<AnsweredFile> answered = answer_files(std::span(files).first(inputs.size()), reader, context, extras);
  const FileReader read = [&](const File& file) { return reader.read(file); };
  std::vector<CheckedFile> checked;
  checked.reserve(inputs.size());
  for (std::size_t i = 0; i < inputs.size(); ++i) checked.emplace_back(inputs[i], std::move(answered[i]), read, policy);
  return checked;
}

}  // namespace gridrun
