#include "batch/runner/answer_files.hpp"

#include <algorithm>
#include <new>

namespace gridrun {
namespace {

/// A file this large holds several cases, which are worth sharing out.
constexpr std::size_t kLargeFileBytes = std::size_t{32} << 10;

bool parse_more(FileParser& parser, PendingCases& pending, const Context& context) {
  return timed<Phase::kParsing>(context.stats, [&] { return parser.fill(pending); });
}

void solve_pending(PendingCases& pending, const Context& context, Extras extras) {
  for (std::size_t i = 0; !context.rules.mistake.empty() && i < pending.setups().size(); ++i)
    require_mistake(game_of(pending.setups()[i]), context.rules.mistake);
  const TurnCount turns =
      timed<Phase::kSimulating>(context.stats, [&] { return pending.solve(context.rules, context.engine, extras); });
  if (context.stats != nullptr) context.stats->add(turns);
}

/// A case's start is known only once the case before it is parsed, so one task of each round parses the next batches
/// while the others solve these.
void answer_in_parallel(FileParser& parser, const Context& context, Extras extras) {
  const std::size_t batches = std::size_t{2} * std::min(context.workers.threads(), 32);
  std::vector<PendingCases> solving(batches);
  std::vector<PendingCases> parsing(batches);
  const auto parse_next = [&] {
    for (std::size_t i = 0; i < batches && parse_more(parser, parsing[i], context); ++i) continue;
  };
  for (parse_next(); !parsing.front().empty();) {
    std::swap(solving, parsing);
    context.workers.for_each(1 + batches, [&](std::size_t task) {
      task == 0 ? parse_next() : solve_pending(solving[task - 1], context, extras);
    });
    for (PendingCases& solved : solving) solved.deliver();
  }
}

/// Leaves the file's last cases in `pending`, to be solved with those of the files after it.
void answer_file(const File& file, CaseAllowance* allowance, FileBatch& files, const Context& context, Extras extras,
                 PendingCases& pending, AnsweredFile& result) {
  const Content content = timed<Phase::kReading>(context.stats, [&] { return files.read(file); });
  if (context.stats != nullptr) context.stats->bytes += std::ssize(content.bytes);
  FileParser parser(content, context.game, context.engine.isa.value_or(best_isa()), extras, allowance, result);
  if (content.bytes.size() > kLargeFileBytes && context.workers.threads() > 1)
    answer_in_parallel(parser, context, extras);
  while (parse_more(parser, pending, context)) {
    solve_pending(pending, context, extras);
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
  solve_pending(pending, context, extras);
  pending.deliver();
  for (const std::size_t i : too_large) results[i] = {.error = Diagnostic{0, message("file.no-memory")}};
  return results;
}

}  // namespace gridrun
