#include "batch/run/run.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "batch/run/answer_files.hpp"
#include "batch/run/files/inputs.hpp"
#include "batch/run/found_files.hpp"
#include "batch/run/in_order.hpp"
#include "batch/system/write_file.hpp"
#include "core/cases/case_names.hpp"
#include "core/games/case_text.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// The input's name with the bytes that it has on disk, so that answers written beside the inputs land beside them.
std::string_view name_on_disk(const File& input) {
  if (input.kind == File::Kind::kStandardInput) return "stdin";
  if (input.kind == File::Kind::kInArchive) return input.name;
  return last_parts(input.path, input.name);
}

/// A PATH as typed may start with `/` or `..`, and no answer may land outside the folder.
std::string confined(std::string_view name) {
  std::filesystem::path inside;
  for (const auto& part : std::filesystem::path(name).lexically_normal().relative_path()) {
    if (part != "..") inside /= part;
  }
  return inside;
}

std::string answer_lines(const AnsweredFile& answered) {
  std::string lines;
  for (const AnsweredCase& one : answered.cases) {
    append_answer(lines, one.answer);
    lines += '\n';
  }
  return lines;
}

/// A stream may be of any size.
std::size_t size_of(const File& file) {
  struct stat status{};
  if (file.is_stream() || file.kind == File::Kind::kInArchive) return file.is_stream() ? SIZE_MAX : file.size;
  const bool is_on_disk = file.kind == File::Kind::kInFolder || file.kind == File::Kind::kNamed;
  return is_on_disk && fstatat(file.descriptor, file.path.data() + file.offset, &status, 0) == 0 ? status.st_size : 0;
}

/// Writes the answers of a listing's inputs in name order.
class OrderedRun {
 public:
  OrderedRun(std::span<const FileUse> noted, const AnswerWriter* writer, FoundFiles& found, const Context& context)
      : noted_(noted), to_note_(noted), writer_(writer), found_(found), context_(context) {}

  void answer(const std::vector<const File*>& files) {
    auto start = files.begin();
    for (const File* large : large_files(files)) {
      const auto end = std::lower_bound(start, files.end(), large);
      answer_small({start, end});
      answer_large(*large);
      start = end + 1;
    }
    answer_small({start, files.end()});
    for (const FileUse& use : to_note_) context_.sink.write(note_of(use));
  }

 private:
  /// Those that all threads take together: each that is too large to hold, or more where there are few files to share.
  [[nodiscard]] std::vector<const File*> large_files(std::vector<const File*> files) const {
    constexpr std::size_t kMostHeld = std::size_t{4} << 20;
    constexpr std::size_t kFilesInTask = 256;
    std::erase_if(files, [&](const File* file) { return found_.has_answered(*file); });
    const std::size_t most = std::ssize(files) <= context_.workers.threads() ? kLargeFileBytes : kMostHeld;
    context_.workers.for_each((files.size() + kFilesInTask - 1) / kFilesInTask, [&](std::size_t task) {
      for (std::size_t i = task * kFilesInTask; i < std::min((task + 1) * kFilesInTask, files.size()); ++i) {
        if (size_of(*files[i]) <= most) files[i] = nullptr;
      }
    });
    std::erase(files, nullptr);
    return files;
  }

  void answer_small(const std::vector<const File*>& files) {
    const auto produce = [&](std::span<const File* const> some) { return answer_task(some); };
    const auto consume = [&](std::span<const File* const> /*some*/, const Outcomes& outcomes) { write(outcomes); };
    for_each_task_in_order(context_.workers, files, kInputsPerTask, produce, consume);
  }

  [[nodiscard]] Outcomes answer_task(std::span<const File* const> files) const {
    std::vector<const File*> left;
    std::ranges::remove_copy_if(files, std::back_inserter(left),
                                [&](const File* file) { return found_.has_answered(*file); });
    FileBatch reader(left);
    std::vector<AnsweredFile> answers = answer_files(left, reader, context_, {});
    context_.progress.done += std::ssize(left);
    return timed<Phase::kWriting>(context_.stats, [&] {
      Outcomes outcomes(noted_, context_);
      std::size_t next = 0;
      for (const File* file : files) {
        if (next == left.size() || left[next] != file) {
          found_.move_to(outcomes, *file);
          continue;
        }
        AnsweredFile& answered = answers[next++];
        const Message not_written =
            writer_ != nullptr && !answered.error ? writer_->write(*file, answer_lines(answered)) : Message();
        outcomes.add(*file, std::move(answered), not_written);
      }
      return outcomes;
    });
  }

  /// In windows, but for an archive's entry. Only its answers under --out are held.
  void answer_large(const File& file) {
    std::optional<FileWindow> window;
    if (file.kind != File::Kind::kInArchive) {
      window.emplace(
          Descriptor(file.kind == File::Kind::kStandardInput
                         ? dup(STDIN_FILENO)
                         : openat(file.descriptor, file.path.data() + file.offset, O_RDONLY | O_CLOEXEC | O_NOCTTY)));
    }
    ReadBuffer whole;
    const auto advance = [&](std::size_t used) {
      Content content = timed<Phase::kReading>(
          context_.stats, [&] { return window ? window->advance(used) : read_whole(file, whole); });
      if (context_.stats != nullptr)
        context_.stats->bytes += static_cast<std::int64_t>(used + (content.has_more ? 0 : content.bytes.size()));
      return content;
    };
    FileParser parser(advance(0), context_.game, context_.engine.isa.value_or(best_isa()), {}, nullptr, advance);

    std::string all_lines;
    bool is_valid = true;
    answer_in_parts(parser, context_, {}, [&](AnsweredFile part) -> std::function<void()> {
      const bool has_error = part.error.has_value();
      std::string lines = writer_ != nullptr ? answer_lines(part) : "";
      Outcomes outcomes(noted_, context_);
      timed<Phase::kWriting>(context_.stats, [&] { outcomes.add(file, std::move(part)); });
      return [&, has_error, lines = std::move(lines), outcomes = std::move(outcomes)] {
        is_valid = !has_error;
        all_lines += lines;
        write(outcomes);
      };
    });
    Outcomes last(noted_, context_);
    if (writer_ != nullptr && is_valid) last.add(file, {}, writer_->write(file, all_lines));
    write(last);
    ++context_.progress.done;
  }

  void write(const Outcomes& outcomes) {
    timed<Phase::kWriting>(context_.stats, [&] { outcomes.write_to(to_note_); });
  }

  std::span<const FileUse> noted_;
  std::span<const FileUse> to_note_;
  const AnswerWriter* writer_;
  FoundFiles& found_;
  const Context& context_;
};

}  // namespace

AnswerWriter::AnswerWriter(std::string folder, bool force, std::span<const File* const> inputs)
    : folder_(std::move(folder)), force_(force) {
  if (folder_.empty()) return;
  if (!folder_.ends_with('/')) folder_ += '/';
  for (const File* input : inputs) owners_.emplace(target_of(*input), input);
}

Message AnswerWriter::write(const File& input, std::string_view answers) const {
  const std::string target = target_of(input);
  if (const File* owner = owners_.at(target); owner != &input) {
    return at_path(target, message("file.answer-name-taken", owner->name, input.name));
  }
  std::error_code absent;
  if (input.named() && std::filesystem::equivalent(target, input.path, absent)) {
    return at_path(target, message("file.is-the-input"));
  }
  return write_file(target, answers, force_ ? Existing::kReplace : Existing::kKeep) ? Message() : describe_kept(target);
}

std::string AnswerWriter::target_of(const File& input) const {
  return folder_ + answer_name_for(confined(name_on_disk(input)));
}

std::int64_t answer_paths(const RunOptions& options, const Context& context) {
  if (options.verb != Verb::kSolve) context.workers.start_in_background();
  // Nothing is printed until there is an input.
  bool has_begun = false;
  const auto start = [&] {
    if (!std::exchange(has_begun, true)) context.sink.begin(context.start(options.verb));
  };
  const ForEach listing_loop = context.listing_loop();
  Listing listing(ListingOptions{.for_each = listing_loop, .announces_folders = context.workers.threads() > 1});
  FoundFiles found(context);
  const Listing::OnFound on_found = [&](std::vector<File> files) {
    start();
    found.add(std::move(files));
  };
  // A shard's share, and the names of the answer files, depend on all the names.
  const bool starts_early = context.shard.count == 1 && options.out.empty();
  const ListedInputs listed = timed<Phase::kListing>(context.stats, [&] {
    listing.list(options.paths, starts_early ? on_found : nullptr);
    return all_inputs(listing, listing_loop);
  });
  if (listed.inputs.empty()) fail_for_lack_of_inputs(options.paths);

  const AnswerWriter writer(options.out, options.force, listed.inputs);
  std::vector<const File*> share;
  for (std::size_t i = 0; i < listed.inputs.size(); ++i) {
    if (context.shard.takes(i)) share.push_back(listed.inputs[i]);
  }
  context.progress.total = std::ssize(share);
  start();
  if (options.out.empty()) found.answer_rest(share);
  // The first shard accounts for the files that are skipped.
  const bool is_first = context.shard.index == 1;
  OrderedRun(is_first ? std::span(listed.noted) : std::span<const FileUse>(), options.out.empty() ? nullptr : &writer,
             found, context)
      .answer(share);
  return is_first ? listed.skipped : 0;
}

}  // namespace gridrun
