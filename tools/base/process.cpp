#include "tools/base/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>

namespace base {
namespace {

std::vector<std::string> environment_for(const Command& command) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!command.environment.contains(text.substr(0, text.find('=')))) entries.push_back(text);
  }
  for (const auto& [name, value] : command.environment) {
    entries.push_back(std::string(name).append("=").append(value));
  }
  return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

pid_t start(const Command& command, const Pipe& out, const Pipe& err) {
  const std::optional<Path> program = find_program(command.arguments.at(0));
  if (!program) {
    errno = ENOENT;
    throw_errno("cannot run " + command.arguments[0]);
  }
  std::vector<std::string> arguments = command.arguments;
  std::vector<std::string> environment = environment_for(command);
  const std::vector<char*> argv = null_terminated(arguments);
  const std::vector<char*> envp = null_terminated(environment);

  std::fflush(nullptr);
  Pipe failure;
  // Only a command with a time limit leaves our process group: Ctrl-C must reach the others.
  const pid_t pid = fork_dependent(command.time_limit.has_value() && !command.interactive);
  if (pid == 0) {
    const bool connected =
        command.interactive ||
        (dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0 &&
         dup2(out.writer.get(), STDOUT_FILENO) >= 0 && dup2(err.writer.get(), STDERR_FILENO) >= 0);
    if (connected && (command.directory.empty() || chdir(command.directory.c_str()) == 0)) {
      execve(program->c_str(), argv.data(), envp.data());
    }
    const int cause = errno;
    _exit(write(failure.writer.get(), &cause, sizeof cause) > 0 ? 127 : 126);
  }
  failure.writer = Descriptor();
  int cause = 0;
  if (read(failure.reader.get(), &cause, sizeof cause) > 0) {
    wait_for(pid);
    errno = cause;
    throw_errno("cannot run " + command.arguments[0]);
  }
  return pid;
}

// Returns false if the time ran out before both streams ended.
bool collect(const Command& command, const Pipe& out, const Pipe& err, Exit& result) {
  using namespace std::chrono;
  const auto started = steady_clock::now();
  std::array<pollfd, 2> streams{{{out.reader.get(), POLLIN, 0}, {err.reader.get(), POLLIN, 0}}};
  const std::array texts{&result.out, &result.err};
  while (streams[0].fd >= 0 || streams[1].fd >= 0) {
    int wait = -1;
    if (command.time_limit) {
      wait = ceil<milliseconds>(started + *command.time_limit - steady_clock::now()).count();
      if (wait <= 0) return false;
    }
    if (poll(streams.data(), streams.size(), wait) <= 0) continue;
    for (std::size_t i = 0; i < streams.size(); ++i) {
      if (streams[i].revents != 0 && !read_some(streams[i].fd, *texts[i], command.output_limit)) {
        streams[i].fd = -1;
      }
    }
  }
  return true;
}

}  // namespace

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot make a pipe");
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
}

bool read_some(int fd, std::string& text, std::size_t limit) {
  std::array<char, 1 << 16> chunk;
  const ssize_t count = read(fd, chunk.data(), chunk.size());
  if (count <= 0) return count < 0 && errno == EINTR;
  text.append(chunk.data(), std::min<std::size_t>(count, limit - std::min(limit, text.size())));
  return true;
}

pid_t fork_dependent(bool own_group) {
  const pid_t parent = getpid();
  const pid_t pid = fork();
  if (pid < 0) throw_errno("cannot start a process");
  if (own_group) setpgid(pid, pid);  // on both sides, so that neither has to wait for the other
  if (pid == 0 && (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent)) _exit(127);
  return pid;
}

Exit wait_for(pid_t pid) {
  int status = 0;
  while (waitpid(pid, &status, 0) < 0) {
    if (errno != EINTR) throw_errno("cannot wait for a process");
  }
  Exit result;
  result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  result.status = result.signal != 0 ? 128 + result.signal : WEXITSTATUS(status);
  return result;
}

Exit run(const Command& command) {
  Pipe out;
  Pipe err;
  const pid_t pid = start(command, out, err);
  if (command.interactive) {
    // As in system(), Ctrl-C is for the program in the foreground, and we carry on after it.
    const auto handler = std::signal(SIGINT, SIG_IGN);
    Exit result = wait_for(pid);
    std::signal(SIGINT, handler);
    return result;
  }
  // Our own copies of the writing ends must go, or the streams would never end.
  out.writer = Descriptor();
  err.writer = Descriptor();
  Exit streams;
  const bool in_time = collect(command, out, err, streams);
  if (!in_time) kill(-pid, SIGKILL);
  Exit result = wait_for(pid);
  result.timed_out = !in_time;
  result.out = std::move(streams.out);
  result.err = std::move(streams.err);
  return result;
}

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::vector<Path> find_programs(const std::string& name) {
  std::vector<Path> programs;
  const auto consider = [&](const Path& path) {
    std::error_code error;
    if (access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path, error)) {
      programs.push_back(std::filesystem::absolute(path));
    }
  };
  if (name.contains('/')) {
    consider(name);
    return programs;
  }
  const char* search = std::getenv("PATH");
  std::istringstream folders(search != nullptr ? search : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) consider(Path(folder) / name);
  return programs;
}

std::optional<Path> find_program(const std::string& name) {
  const std::vector<Path> programs = find_programs(name);
  return programs.empty() ? std::nullopt : std::optional(programs.front());
}

}  // namespace base
