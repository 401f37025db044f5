#pragma once

// Work on a file starts when it is found, and its result waits until the listing is in order.

#include <atomic>
#include <deque>
#include <optional>
#include <vector>

#include "batch/run/rows.hpp"

namespace gridrun {

class FoundFiles {
 public:
  explicit FoundFiles(const Context& context) : context_(context), jobs_(std::in_place, context.workers) {}

  /// As Listing::OnFound, whose files are numbered from 1 by `found_as`. Idle threads start on them at once.
  void add(std::vector<File> files);
  /// Answers the small files that are left, in the parallel loop. `inputs` are of the finished listing, in its order.
  void answer_rest(std::span<const File* const> inputs);

  /// After that, for one of those inputs. One that has not been answered is left to the caller.
  [[nodiscard]] bool has_answered(const File& file) const {
    return !results_.empty() && results_[&file - first_] != nullptr;
  }
  /// Adds its outcome, which can be done once, on any thread.
  void move_to(Outcomes& outcomes, const File& file);

 private:
  /// Its rows, or else all its answers.
  struct Result {
    std::string_view name;  // that the rows have
    std::string_view rows;
    std::int64_t row_count = 0;
    std::unique_ptr<AnsweredFile> answered;
  };

  /// A result for each file, and the text of their rows.
  struct Results {
    std::vector<Result> each;
    std::string rows;
  };

  struct Batch {
    std::size_t size = 0;
    std::vector<File> files;
    std::atomic<bool> is_taken = false;
    Results results;
  };

  void answer(Batch& batch);
  void answer(std::span<const File* const> files, Results& results, bool has_final_names);
  void match(const File& file, Result* result);

  const Context& context_;
  std::deque<Batch> batches_;
  std::vector<Results> by_name_;
  std::vector<Result*> results_;  // for each file of the listing, from `first_`
  const File* first_ = nullptr;
  std::atomic<std::size_t> bytes_kept_ = 0;
  std::optional<SideJobs> jobs_;  // last, so that they end first
};

}  // namespace gridrun
