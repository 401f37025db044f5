#pragma once

// The threads of a command. This is the only part of the program that knows oneTBB.

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>

namespace gridrun {

/// Measures how long several threads have had work at once. The thread that makes it starts out with work.
class Occupancy {
 public:
  /// While one lasts, the count of threads that have work is changed. With no Occupancy it does nothing.
  class Change {
   public:
    Change(Occupancy* occupancy, int threads) : occupancy_(occupancy), threads_(threads) {
      if (occupancy_ != nullptr) occupancy_->add(threads_);
    }
    Change(const Change&) = delete;
    Change& operator=(const Change&) = delete;
    ~Change() {
      if (occupancy_ != nullptr) occupancy_->add(-threads_);
    }

   private:
    Occupancy* occupancy_;
    int threads_;
  };

  /// Once the loops have ended.
  [[nodiscard]] std::chrono::nanoseconds shared_time() const { return shared_; }

 private:
  void add(int threads) {
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (working_ > 1) shared_ += now - last_change_;
    last_change_ = now;
    working_ += threads;
  }

  std::mutex mutex_;
  int working_ = 1;
  std::chrono::steady_clock::time_point last_change_;
  std::chrono::nanoseconds shared_{};
};

// The threads of a command. This is the only part of the program that knows oneTBB.

class Workers {
 public:
  explicit Workers(int threads, Occupancy* occupancy = nullptr);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  [[nodiscard]] int threads() const { return threads_; }

  /// Lets the threads start while the caller does what cannot be shared out. Otherwise the first loop starts them.
  void start_in_background() const;

  /// Calls `body` for each index with tbb::parallel_for. It may be nested: a thread that waits for the inner loop
  /// takes no task of the outer one, so a body may keep what it likes in thread-local storage.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& body) const;

  /// For as long as it lasts, the caller is waiting and has no work.
  [[nodiscard]] Occupancy::Change waiting() const { return {occupancy_, -1}; }

  /// for_each(), for a layer that does not know this class.
  [[nodiscard]] auto as_function() const { return std::bind_front(&Workers::for_each, this); }

 private:
  friend class SideJobs;
  class Arena;

  int threads_;
  Occupancy* occupancy_;
  std::unique_ptr<Arena> arena_;
};

/// Jobs for the threads that have nothing else to do. Any of them may never be begun.
class SideJobs {
 public:
  explicit SideJobs(const Workers& workers);
  SideJobs(const SideJobs&) = delete;
  SideJobs& operator=(const SideJobs&) = delete;
  /// Waits for those that have begun.
  ~SideJobs();

  /// The job must not throw.
  void add(std::function<void()> job);

 private:
  struct Group;

  const Workers& workers_;
  std::unique_ptr<Group> group_;
};

}  // namespace gridrun
