#pragma once

namespace gridrun {

/// Turns a closed pipe and a file-size limit into errors of `write`, and lets SignalBlock hold back Ctrl-C.
void install_signal_handlers();

/// Ends the process as the signal would have.
[[noreturn]] void die_of(int signal);

/// While one of these lives, on any thread, a signal to stop waits for it.
class SignalBlock {
 public:
  SignalBlock();
  SignalBlock(const SignalBlock&) = delete;
  SignalBlock& operator=(const SignalBlock&) = delete;
  ~SignalBlock();
};

}  // namespace gridrun
