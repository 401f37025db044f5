#pragma once

// Work on a file starts when it is found, and its result waits until the listing is in order.

#include <atomic>
#include <deque>
#include <optional>
#include <vector>

#include "batch/runner/rows.hpp"

namespace gridrun {

class FoundFiles {
 public:
  explicit FoundFiles(const Context& context) : context_(context), jobs_(std::in_place, context.workers) {}

  /// As Listing::OnFound. Idle threads start on them at once.
  void add(std::vector<File> files);
  /// Answers those that are left, in the parallel loop.
  void answer_rest();

  /// After that, for a file of the listing. One that has not been answered is left to the caller.
  [[nodiscard]] bool has_answered(const File& file) const { return result_of(file) != nullptr; }
  /// Adds its outcome, which can be done once, on any thread.
  void move_to(Outcomes& outcomes, const File& file);

 private:
  /// Its rows, in the batch's text; or else all its answers.
  struct Result {
    std::string_view name;  // that the rows have
    std::uint32_t rows_start = 0;
    std::uint32_t rows_end = 0;
    std::uint32_t row_count = 0;
    std::unique_ptr<AnsweredFile> answered;
  };

  struct Batch {
    std::uint32_t first = 0;  // as in `found_as`
    std::vector<File> files;
    std::atomic<bool> is_taken = false;
    std::string rows;
    std::vector<Result> results;
  };

  void answer(Batch& batch);
  [[nodiscard]] const Batch* batch_of(const File& file) const;
  [[nodiscard]] const Result* result_of(const File& file) const;

  const Context& context_;
  std::deque<Batch> batches_;
  std::atomic<std::size_t> bytes_kept_ = 0;
  std::optional<SideJobs> jobs_;  // last, so that they end first
};

}  // namespace gridrun
