#include "batch/run/found_files.hpp"

#include <algorithm>

#include "batch/run/answer_files.hpp"
#include "batch/run/in_order.hpp"

namespace gridrun {

void FoundFiles::add(std::vector<File> files) {
  Batch& batch = batches_.emplace_back();
  batch.size = files.size();
  batch.files = std::move(files);
  jobs_->add([this, &batch] {
    if (!batch.is_taken.exchange(true)) answer(batch);
  });
}

/// An archive is read fastest in its own order. A folder is read fastest by name, and not in the order of the hashes
/// by which it is listed, since files that were written together lie together in the kernel's caches.
void FoundFiles::answer_rest(std::span<const File* const> inputs) {
  std::vector<Batch*> in_archives;
  std::vector<bool> is_in_batch(1);  // by `found_as`, where 0 is a file that was not announced
  for (Batch& batch : batches_) {
    const bool is_left = !batch.is_taken.exchange(true);
    const bool is_dropped = is_left && batch.files.front().kind == File::Kind::kInFolder;
    if (is_left && !is_dropped) in_archives.push_back(&batch);
    is_in_batch.resize(is_in_batch.size() + batch.size, !is_dropped);
  }
  std::vector<const File*> in_folders;
  std::ranges::copy_if(inputs, std::back_inserter(in_folders), [&](const File* file) {
    return file->kind == File::Kind::kInFolder &&
           (file->found_as >= is_in_batch.size() || !is_in_batch[file->found_as]);
  });
  const auto tasks = split_into_tasks<const File*>(in_folders, context_.workers.threads(), kInputsPerTask.largest);
  by_name_.resize(tasks.size());
  context_.workers.for_each(in_archives.size(), [&](std::size_t i) { answer(*in_archives[i]); });
  context_.workers.for_each(tasks.size(),
                            [&](std::size_t i) { answer(tasks[i], by_name_[i], /*has_final_names=*/true); });
  jobs_.reset();

  if (inputs.empty()) return;
  first_ = inputs.front();
  results_.resize(inputs.back() - first_ + 1);
  std::vector<Result*> as_found(1);
  for (Batch& batch : batches_) {
    for (std::size_t i = 0; i < batch.size; ++i)
      as_found.push_back(batch.results.each.empty() ? nullptr : &batch.results.each[i]);
  }
  for (const File* file : inputs) match(*file, file->found_as < as_found.size() ? as_found[file->found_as] : nullptr);
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    for (std::size_t i = 0; i < by_name_[task].each.size(); ++i) match(*tasks[task][i], &by_name_[task].each[i]);
  }
}

/// The finished listing may have given the file another name than its rows have.
void FoundFiles::match(const File& file, Result* result) {
  if (result != nullptr && (result->answered || result->name.data() == file.name.data() || result->name == file.name))
    results_[&file - first_] = result;
}

void FoundFiles::answer(Batch& batch) {
  const std::vector<File> own = std::move(batch.files);
  std::vector<const File*> files(own.size());
  std::ranges::transform(own, files.begin(), [](const File& file) { return &file; });
  answer(files, batch.results, /*has_final_names=*/false);
}

void FoundFiles::answer(std::span<const File* const> files, Results& results, bool has_final_names) try {
  // Past this, the files wait for their turn, so that memory is bounded.
  constexpr std::size_t kMostBytesKept = std::size_t{32} << 20;
  if (bytes_kept_ > kMostBytesKept) return;
  FileBatch reader(files, /*only_small=*/true);
  std::vector<AnsweredFile> answers = answer_files(files, reader, context_, {});

  timed<Phase::kWriting>(context_.stats, [&] {
    RowFormatter formatter(context_);
    results.each.resize(files.size());
    std::vector<std::size_t> starts;
    for (std::size_t i = 0; i < files.size(); ++i) {
      starts.push_back(results.rows.size());
      // One that is large or unreadable is left.
      if (answers[i].error && answers[i].error->line == 0) continue;
      if ((has_final_names || is_own_display_name(files[i]->name)) &&
          formatter.append(results.rows, *files[i], answers[i])) {
        results.each[i] = {.name = files[i]->name, .row_count = std::ssize(answers[i].cases)};
      } else {
        bytes_kept_ += sizeof(AnsweredFile) * (1 + answers[i].cases.size());
        results.each[i].answered = std::make_unique<AnsweredFile>(std::move(answers[i]));
      }
    }
    starts.push_back(results.rows.size());
    for (std::size_t i = 0; i < files.size(); ++i)
      results.each[i].rows = std::string_view(results.rows).substr(starts[i], starts[i + 1] - starts[i]);
  });
  bytes_kept_ += results.rows.size();
  context_.progress.done += std::ssize(files);
} catch (const std::exception&) {
  results.each.clear();  // they are tried again in their turn, where a failure can be reported
}

void FoundFiles::move_to(Outcomes& outcomes, const File& file) {
  const Result& result = *results_[&file - first_];
  if (result.answered) return outcomes.add(file, std::move(*result.answered));
  outcomes.add_rows(file, result.rows, result.row_count);
}

}  // namespace gridrun
