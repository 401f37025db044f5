#pragma once

// All of gridrun's parallelism. This is the only place that knows oneTBB.

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace gridrun {

class Workers {
 public:
  explicit Workers(int threads);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  [[nodiscard]] int threads() const { return threads_; }

  /// Lets the threads start while the caller does what cannot be shared out. Otherwise the first loop starts them.
  void start_in_background() const;

  /// Calls `body` for each index with tbb::parallel_for. It may be nested: a thread that waits for the inner loop
  /// takes no task of the outer one, so a body may keep what it likes in thread-local storage.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& body) const;

  /// Calls `produce(batch)` in parallel, for spans of up to `largest_batch` items; it returns a result for
  /// each. Calls `consume(item, result)` in order, one at a time, as soon as the earlier results are in. The output
  /// therefore does not depend on the number of threads. Only results that wait for a slower, earlier one are held.
  template <class Item, class Produce, class Consume>
  void for_each_in_order(const std::vector<Item>& items, std::size_t largest_batch, Produce produce,
                         Consume consume) const {
    using Batch = decltype(produce(std::span(items)));
    const std::size_t count = items.size();
    const std::size_t size = std::clamp<std::size_t>(count / (std::size_t{8} * threads_), 1, largest_batch);
    std::vector<std::optional<Batch>> finished((count + size - 1) / size);
    std::atomic<std::size_t> next_to_start = 0;
    std::size_t next_to_consume = 0;
    std::mutex consuming;

    // Each task takes the earliest batch that is left, not the one that oneTBB dealt it.
    for_each(finished.size(), [&](std::size_t /*dealt*/) {
      const std::size_t number = next_to_start++;
      Batch batch = produce(std::span(items).subspan(number * size, std::min(size, count - number * size)));

      const std::scoped_lock lock(consuming);
      finished[number] = std::move(batch);
      for (; next_to_consume < finished.size() && finished[next_to_consume]; ++next_to_consume) {
        // Taken out first, so that nothing more is consumed if `consume` throws.
        Batch ready = *std::exchange(finished[next_to_consume], std::nullopt);
        for (std::size_t i = 0; i < ready.size(); ++i) consume(items[next_to_consume * size + i], ready[i]);
      }
    });
  }

 private:
  class Arena;

  int threads_;
  std::unique_ptr<Arena> arena_;
};

}  // namespace gridrun
