#pragma once

// Work in parallel whose results are taken in order, so that no output depends on the number of threads.

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "batch/run/workers.hpp"

namespace gridrun {

/// Hands out task numbers, and passes the tasks' results on in the order of those numbers.
template <class Result>
class ReorderBuffer {
 public:
  explicit ReorderBuffer(std::size_t backlog) : backlog_(backlog) {}

  /// The earliest task that has not been started; or none after cancel(). It waits while `backlog` tasks are started
  /// and not yet consumed. The earliest of those is always running, so the wait ends.
  std::optional<std::size_t> start() {
    std::unique_lock lock(mutex_);
    room_.wait(lock, [&] { return cancelled_ || started_ - consumed_ < backlog_; });
    return cancelled_ ? std::nullopt : std::optional(started_++);
  }

  /// Calls `consume(task, result)` for each result that is now next in line, without the lock. Only the thread that
  /// finds the next result does so, and the one after it is not next until `consume` returns: the calls never overlap.
  void finish(std::size_t task, Result result, auto consume) {
    std::unique_lock lock(mutex_);
    waiting_.emplace(task, std::move(result));
    while (!cancelled_ && waiting_.contains(consumed_)) {
      auto next = waiting_.extract(consumed_);
      lock.unlock();
      consume(next.key(), next.mapped());
      next = {};
      lock.lock();
      ++consumed_;
      room_.notify_all();
    }
  }

  void cancel() {
    const std::scoped_lock lock(mutex_);
    cancelled_ = true;
    room_.notify_all();
  }

 private:
  std::size_t backlog_;
  std::mutex mutex_;
  std::condition_variable room_;
  std::map<std::size_t, Result> waiting_;
  std::size_t started_ = 0;
  std::size_t consumed_ = 0;
  bool cancelled_ = false;
};

struct Batching {
  std::size_t largest = 1;              // items to a task
  std::size_t backlog_per_thread = 16;  // tasks whose results may be held, behind a slow task or a slow consumer
};

/// The items of each task. Tasks are large, which fills the engines' lanes, but the last few shrink, so that the
/// threads finish together.
template <class Item>
std::vector<std::span<const Item>> split_into_tasks(std::span<const Item> items, std::size_t threads,
                                                    std::size_t largest) {
  const std::size_t usual = std::clamp<std::size_t>(items.size() / (8 * threads), 1, largest);
  std::vector<std::span<const Item>> tasks;
  for (; !items.empty(); items = items.subspan(tasks.back().size())) {
    const std::size_t size = std::clamp(items.size() / (2 * threads - 1), (usual + 4) / 5, usual);
    tasks.push_back(items.first(std::min(size, items.size())));
  }
  return tasks;
}

/// Calls `produce(span of items)` in parallel. Calls `consume(that span, its result)` in order, one at a time, as soon
/// as the earlier results are in. Nothing more is consumed once either has thrown.
template <class Item, class Produce, class Consume>
void for_each_task_in_order(const Workers& workers, const std::vector<Item>& items, Batching batching, Produce produce,
                            Consume consume) {
  using TaskResult = decltype(produce(std::span(items)));
  const std::size_t threads = workers.threads();
  const auto tasks = split_into_tasks(std::span(items), threads, batching.largest);
  ReorderBuffer<TaskResult> buffer(batching.backlog_per_thread * threads);
  const auto consume_all = [&](std::size_t task, TaskResult& results) { consume(tasks[task], results); };

  // Each call takes the earliest task that is left, and not the index that oneTBB gave it.
  workers.for_each(tasks.size(), [&](std::size_t /*index*/) {
    const std::optional<std::size_t> task = [&] {
      const Occupancy::Change idle = workers.waiting();
      return buffer.start();
    }();
    if (!task) return;
    try {
      buffer.finish(*task, produce(tasks[*task]), consume_all);
    } catch (...) {
      buffer.cancel();
      throw;
    }
  });
}

/// The same, where `produce` returns a result for each item, and `consume` takes one item and its result.
template <class Item, class Produce, class Consume>
void for_each_in_order(const Workers& workers, const std::vector<Item>& items, Batching batching, Produce produce,
                       Consume consume) {
  for_each_task_in_order(workers, items, batching, produce, [&](std::span<const Item> some, auto& results) {
    for (std::size_t i = 0; i < results.size(); ++i) consume(some[i], results[i]);
  });
}

}  // namespace gridrun
