#include "batch/runner/found_files.hpp"

#include <algorithm>

#include "batch/runner/answer_files.hpp"

namespace gridrun {

void FoundFiles::add(std::vector<File> files) {
  Batch& batch = batches_.emplace_back();
  batch.first = files.front().found_as;
  batch.files = std::move(files);
  jobs_->add([this, &batch] { answer(batch); });
}

void FoundFiles::answer_rest() {
  context_.workers.for_each(batches_.size(), [&](std::size_t i) { answer(batches_[i]); });
  jobs_.reset();
}

void FoundFiles::answer(Batch& batch) try {
  // Past this, the files wait for their turn, so that memory is bounded.
  constexpr std::size_t kMostBytesKept = std::size_t{32} << 20;
  if (batch.is_taken.exchange(true) || bytes_kept_ > kMostBytesKept) return;
  const std::vector<File> own = std::move(batch.files);
  std::vector<const File*> files(own.size());
  std::ranges::transform(own, files.begin(), [](const File& file) { return &file; });
  FileBatch reader(files, /*only_small=*/true);
  std::vector<AnsweredFile> answers = answer_files(files, reader, context_, {});

  timed<Phase::kWriting>(context_.stats, [&] {
    RowFormatter formatter(context_);
    batch.results.resize(own.size());
    for (std::size_t i = 0; i < own.size(); ++i) {
      // One that is large or unreadable is left.
      if (answers[i].error && answers[i].error->line == 0) continue;
      Result& result = batch.results[i];
      result = {own[i].name, static_cast<std::uint32_t>(batch.rows.size())};
      if (is_own_display_name(own[i].name) && formatter.append(batch.rows, own[i], answers[i])) {
        result.rows_end = static_cast<std::uint32_t>(batch.rows.size());
        result.row_count = static_cast<std::uint32_t>(answers[i].cases.size());
      } else {
        bytes_kept_ += sizeof(AnsweredFile) * (1 + answers[i].cases.size());
        result.answered = std::make_unique<AnsweredFile>(std::move(answers[i]));
      }
    }
  });
  bytes_kept_ += batch.rows.size();
  context_.progress.done += std::ssize(own);
} catch (const std::exception&) {
  batch.results.clear();  // they are tried again in their turn, where a failure can be reported
}

const FoundFiles::Batch* FoundFiles::batch_of(const File& file) const {
  const auto after = std::ranges::upper_bound(batches_, file.found_as, {}, &Batch::first);
  return after != batches_.begin() ? &*std::prev(after) : nullptr;
}

const FoundFiles::Result* FoundFiles::result_of(const File& file) const {
  const Batch* const batch = batch_of(file);
  if (batch == nullptr || file.found_as - batch->first >= batch->results.size()) return nullptr;
  const Result& result = batch->results[file.found_as - batch->first];
  return result.answered || result.name == file.name ? &result : nullptr;
}

void FoundFiles::move_to(Outcomes& outcomes, const File& file) {
  const Batch& batch = *batch_of(file);
  const Result& result = batch.results[file.found_as - batch.first];
  if (result.answered) return outcomes.add(file, std::move(*result.answered));
  outcomes.add_rows(file, std::string_view(batch.rows).substr(result.rows_start, result.rows_end - result.rows_start),
                    result.row_count);
}

}  // namespace gridrun
