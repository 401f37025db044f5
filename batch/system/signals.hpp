#pragma once

namespace gridrun {

/// Turns a closed pipe and a file-size limit into errors of `write`, and lets Uninterrupted hold back Ctrl-C.
void install_signal_handlers();

/// Ends the process as the signal would have.
[[noreturn]] void die_of(int signal);

/// While one of these lives, on any thread, a signal to stop waits for it.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

}  // namespace gridrun
