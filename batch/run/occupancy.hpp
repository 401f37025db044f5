#pragma once

#include <chrono>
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

}  // namespace gridrun
