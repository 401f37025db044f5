#include "batch/programs/supervisor/filter.hpp"

#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace gridrun::supervisor {
namespace {

/// A refused call fails, and does not kill: runtimes try several of these, and do without.
constexpr std::uint32_t kRefuse = SCMP_ACT_ERRNO(EPERM);

// clang-format off
constexpr std::array kRefusedCalls{
    // The network. Java needs socketpair, which leads nowhere.
    "socket",
    // Reaching into another process, or slowing the supervisor.
    "ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd", "process_madvise", "kcmp", "setpriority",
    "sched_setscheduler", "sched_setparam", "sched_setattr", "ioprio_set",
    // Memory that is not counted, or that outlasts a test.
    "memfd_create", "memfd_secret", "shmget", "msgget", "semget", "mq_open", "add_key", "request_key", "keyctl",
    "setxattr", "lsetxattr", "fsetxattr",
    // Leaving the process group, or making a sandbox of its own.
    "setsid", "setpgid", "unshare", "setns", "mount", "umount2", "pivot_root", "chroot", "fsopen", "open_tree",
    // Large parts of the kernel that no solution needs.
    "bpf", "perf_event_open", "userfaultfd", "io_uring_setup", "open_by_handle_at", "syslog"};
// clang-format on

scmp_arg_cmp has_bits(unsigned argument, std::uint64_t mask, std::uint64_t bits) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, bits};
}

}  // namespace

bool Filter::compile(bool may_fork) {
  scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ALLOW);
  bool complete = rules != nullptr;
  const auto add = [&](std::uint32_t action, const char* call, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    const int number = seccomp_syscall_resolve_name(call);
    if (number < 0) return;  // this architecture has no such call
    complete = complete && seccomp_rule_add_array(rules, action, number, static_cast<unsigned>(conditions.size()),
                                                  conditions.begin()) == 0;
  };
  for (const char* call : kRefusedCalls) add(kRefuse, call);
  for (const char* call : {"prlimit64", "sched_setaffinity"}) add(kRefuse, call, {{0, SCMP_CMP_NE, 0}});
  add(kRefuse, "mmap", {has_bits(3, MAP_SHARED | MAP_ANONYMOUS, MAP_SHARED | MAP_ANONYMOUS)});
  add(kRefuse, "clone", {has_bits(0, CLONE_NEWUSER, CLONE_NEWUSER)});
  // A filter cannot read clone3's flags. The C library falls back on clone.
  add(SCMP_ACT_ERRNO(ENOSYS), "clone3");
  if (!may_fork) {
    add(kRefuse, "fork");
    add(kRefuse, "vfork");
    add(kRefuse, "clone", {has_bits(0, CLONE_THREAD, 0)});
  }
  complete = complete && seccomp_attr_set(rules, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) == 0;

  // A call that is newer than this list might do what a refused one does, as setxattrat would. Calls have had the same
  // numbers on every architecture since before this one, which is the last of Linux 6.1.
  constexpr std::uint32_t kLastKnownCall = 450;
  constexpr std::size_t kOwnSize = 3;
  code_[0] = BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr));
  code_[1] = BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, kLastKnownCall, 0, 1);
  code_[2] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS);

  const int file = memfd_create("filter", MFD_CLOEXEC);
  const std::size_t room = (code_.size() - kOwnSize) * sizeof(sock_filter);
  const ssize_t bytes = complete && seccomp_export_bpf(rules, file) == 0 ? pread(file, &code_[kOwnSize], room, 0) : 0;
  close(file);
  seccomp_release(rules);
  size_ = static_cast<unsigned short>(kOwnSize + bytes / sizeof(sock_filter));
  return bytes > 0 && size_ < code_.size();
}

bool Filter::install() {
  const sock_fprog program{size_, code_.data()};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace gridrun::supervisor
