#include "batch/runner/answered_file.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "batch/intake/case_names.hpp"
#include "batch/system/hash.hpp"
#include "core/format/case_reader.hpp"
#include "core/format/exact_form.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// A file this large holds several cases, which are worth sharing out.
constexpr std::size_t kLargeFileBytes = std::size_t{32} << 10;
constexpr std::size_t kCasesPerTask = 16;

class Answerer {
 public:
  Answerer(std::string_view bytes, std::string_view text, const Context& context, Extras extras, AnsweredFile& result)
      : bytes_(bytes), context_(context), extras_(extras), result_(result), reader_(text, context.game) {}

  void answer_all() {
    if (bytes_.size() > kLargeFileBytes && context_.workers.threads() > 1) {
      answer_in_blocks();
    } else {
      for (Slot slot; read(slot);) {
        work_on(slot);
        keep(slot);
      }
    }
    result_.error = reader_.error();
    result_.game_of_error = reader_.game_of_error();
    result_.several = reader_.several();
  }

 private:
  struct Slot {
    Case read;
    std::string answer;
    std::uint64_t fingerprint = 0;
    Situations situations;
  };

  /// A case's start is known only once the case before it is read, so one task of each round reads the next block
  /// while the others play this one.
  void answer_in_blocks() {
    const std::size_t block_size = kCasesPerTask * 8 * std::min(context_.workers.threads(), 32);
    std::array<std::vector<Slot>, 2> blocks{std::vector<Slot>(block_size), std::vector<Slot>(block_size)};
    for (std::size_t count = read_block(blocks[0]); count > 0; std::swap(blocks[0], blocks[1])) {
      std::size_t next_count = 0;
      context_.workers.for_each(1 + (count + kCasesPerTask - 1) / kCasesPerTask, [&](std::size_t task) {
        if (task == 0) {
          next_count = read_block(blocks[1]);
          return;
        }
        for (std::size_t i = (task - 1) * kCasesPerTask; i < std::min(count, task * kCasesPerTask); ++i)
          work_on(blocks[0][i]);
      });
      for (std::size_t i = 0; i < count; ++i) keep(blocks[0][i]);
      count = next_count;
    }
  }

  std::size_t read_block(std::vector<Slot>& block) {
    std::size_t count = 0;
    while (count < block.size() && read(block[count])) ++count;
    return count;
  }

  bool read(Slot& slot) {
    const bool found = timed(context_.stats, Phase::kParsing, [&] { return reader_.next(slot.read); });
    for (Diagnostic& warning : reader_.take_warnings()) result_.warnings.push_back({cases_read_, std::move(warning)});
    if (!found) return false;
    if (cases_read_++ == 0 && extras_.form && slot.read.exact_text.size() != bytes_.size()) {
      result_.deviation = first_deviation(bytes_, text_of(slot.read.setup));
    }
    return true;
  }

  void work_on(Slot& slot) const {
    const AnySetup& setup = slot.read.setup;
    slot.answer.clear();
    const TurnCount turns =
        timed(context_.stats, Phase::kSimulating, [&] { return solve(setup, context_.play, slot.answer); });
    if (context_.stats != nullptr) {
      context_.stats->turns_played += turns.played;
      context_.stats->turns_skipped += turns.skipped;
    }
    if (extras_.situations) slot.situations = situations_of(setup);
    if (extras_.fingerprint) {
      slot.fingerprint = slot.read.exact_text.empty() ? hash_of(text_of(setup)) : hash_of(slot.read.exact_text);
    }
  }

  void keep(Slot& slot) {
    slot.answer += '\n';
    if (result_.answers.empty()) {
      result_.answers.swap(slot.answer);
    } else {
      result_.answers += slot.answer;
    }
    if (extras_.text) result_.texts.push_back(text_of(slot.read.setup));
    result_.claims += slot.read.claim;
    result_.cases.push_back({.answer_end = static_cast<std::uint32_t>(result_.answers.size()),
                             .claim_end = static_cast<std::uint32_t>(result_.claims.size()),
                             .claim_line = slot.read.claim_line,
                             .game = game_of(slot.read.setup),
                             .fingerprint = slot.fingerprint,
                             .situations = slot.situations});
  }

  std::string_view bytes_;
  const Context& context_;
  Extras extras_;
  AnsweredFile& result_;
  CaseReader reader_;
  std::size_t cases_read_ = 0;
};

AnsweredFile answer_content(const File& file, FileBatch& batch, const Context& context, Extras extras) {
  const Content content = timed(context.stats, Phase::kReading, [&] { return batch.read(file); });
  if (!content.fault.empty()) return {.error = Diagnostic{0, content.fault}};
  if (context.stats != nullptr) context.stats->bytes += std::ssize(content.bytes);

  const DecodedText decoded = timed(context.stats, Phase::kParsing, [&] { return DecodedText(content.bytes); });
  if (decoded.diagnostic()) return {.error = decoded.diagnostic()};

  AnsweredFile result;
  Answerer(content.bytes, decoded.text(), context, extras, result).answer_all();
  if (result.cases.empty() && !file.named() && is_text_name(file.name) && is_prose(decoded.text()))
    return {.prose = true};
  return result;
}

}  // namespace

std::string_view AnsweredFile::answer(std::size_t index) const {
  const std::size_t start = index == 0 ? 0 : cases[index - 1].answer_end;
  return std::string_view(answers).substr(start, cases[index].answer_end - start - 1);
}

std::string_view AnsweredFile::claim(std::size_t index) const {
  const std::size_t start = index == 0 ? 0 : cases[index - 1].claim_end;
  return std::string_view(claims).substr(start, cases[index].claim_end - start);
}

void AnsweredFile::fill(CaseRecord& record, const File& file, std::size_t index) const {
  record.file = file.name;
  record.name = file.name;
  if (several) record.name.append("#").append(std::to_string(index + 1));

  if (index < cases.size()) {
    record.game = name_of(cases[index].game);
    record.answer = answer(index);
    record.error.reset();
  } else {
    record.game = game_of_error ? name_of(*game_of_error) : "";
    record.answer.reset();
    record.error = error;
  }
  record.warnings.clear();
  for (const Warning& warning : warnings) {
    if (std::min(warning.case_index, record_count() - 1) == index) record.warnings.push_back(warning.diagnostic);
  }
  record.path = record.error || !record.warnings.empty() ? file.display_path() : "";
}

AnsweredFile answer_file(const File& file, FileBatch& batch, const Context& context, Extras extras) {
  try {
    return answer_content(file, batch, context, extras);
  } catch (const std::bad_alloc&) {
    return {.error = Diagnostic{0, "cannot be read: there is not enough memory"}};
  }
}

NoteRecord prose_note(const File& file) {
  return {.name = std::string(file.name),
          .path = file.display_path(),
          .message = "passed over as prose, since no line starts with two numbers"};
}

}  // namespace gridrun
