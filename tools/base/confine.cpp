#include "tools/base/confine.hpp"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdlib>
#include <vector>

#include <fmt/format.h>

#include "tools/base/files.hpp"

namespace base {
namespace {

#ifdef __x86_64__
constexpr unsigned architecture = AUDIT_ARCH_X86_64;
#else
constexpr unsigned architecture = AUDIT_ARCH_AARCH64;
#endif

// A seccomp filter: a list of rules on the system call's number and first argument.
class Filter {
 public:
  Filter() {
    load(offsetof(seccomp_data, arch));
    refuse_unless(BPF_JEQ, architecture, EPERM);
    load(offsetof(seccomp_data, nr));
    constexpr unsigned first_x32_call = 0x40000000;
    code_.push_back(BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_x32_call, 0, 1));
    answer(SECCOMP_RET_ERRNO | EPERM);
  }

  void refuse(unsigned call, unsigned error = EPERM) {
    code_.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1));
    answer(SECCOMP_RET_ERRNO | error);
  }

  void allow_only(unsigned call, unsigned short test, unsigned argument) {
    code_.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 4));
    load(offsetof(seccomp_data, args));
    refuse_unless(test, argument, EPERM);
    answer(SECCOMP_RET_ALLOW);
  }

  void install() {
    answer(SECCOMP_RET_ALLOW);
    const sock_fprog program{static_cast<unsigned short>(code_.size()), code_.data()};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) {
      throw_errno("cannot filter system calls");
    }
  }

 private:
  void load(unsigned offset) { code_.push_back(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset)); }
  void answer(unsigned action) { code_.push_back(BPF_STMT(BPF_RET | BPF_K, action)); }
  void refuse_unless(unsigned short test, unsigned value, unsigned error) {
    code_.push_back(BPF_JUMP(static_cast<unsigned short>(BPF_JMP | test | BPF_K), value, 1, 0));
    answer(SECCOMP_RET_ERRNO | error);
  }

  std::vector<sock_filter> code_;
};

std::size_t status_field(const std::string& status, const std::string& name) {
  const std::size_t at = status.find("\n" + name + ":");
  return at == std::string::npos ? 0 : std::strtoull(&status[at + name.size() + 2], nullptr, 10);
}

}  // namespace

void confine_if_asked(bool on_gpu) {
  if (std::getenv(confine_variable) == nullptr) return;
  Filter filter;
  filter.allow_only(SYS_clone, BPF_JSET, CLONE_THREAD);
  // Its flags cannot be read here. The C library then falls back on clone.
  filter.refuse(SYS_clone3, ENOSYS);
#ifdef SYS_fork
  filter.refuse(SYS_fork);
  filter.refuse(SYS_vfork);
#endif
  for (const int call : {SYS_kill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo}) {
    filter.allow_only(call, BPF_JEQ, getpid());
  }
  filter.allow_only(SYS_prlimit64, BPF_JEQ, 0);
  for (const int call : {SYS_execve, SYS_execveat, SYS_tkill, SYS_pidfd_send_signal, SYS_ptrace,
                         SYS_unshare, SYS_shmget, SYS_io_uring_setup}) {
    filter.refuse(call);
  }
  if (on_gpu) {
    filter.allow_only(SYS_socket, BPF_JEQ, AF_UNIX);  // the driver uses one
  } else {
    filter.refuse(SYS_socket);
    const rlimit nothing{0, 0};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &nothing);
  }
  filter.install();
}

std::string excess_of(pid_t pid, bool on_gpu) {
  constexpr std::size_t most_threads = 128;
  const std::size_t most_mebibytes = on_gpu ? 16384 : 512;
  const std::string status = try_read_file(fmt::format("/proc/{}/status", pid)).value_or("");
  if (status_field(status, "VmRSS") > most_mebibytes * 1024) {
    return fmt::format("more than {} MiB of memory", most_mebibytes);
  }
  if (status_field(status, "Threads") > most_threads) {
    return fmt::format("more than {} host threads", most_threads);
  }
  return "";
}

}  // namespace base
