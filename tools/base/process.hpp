// Runs another program, without a shell, and leaves no process behind.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/base/files.hpp"

namespace base {

struct Command {
  std::vector<std::string> arguments;              // the first is looked up in PATH
  std::map<std::string, std::string> environment;  // added to this process's own
  Path directory;                                  // empty for the current one
  std::optional<std::chrono::milliseconds> time_limit;
  std::size_t output_limit = 16 << 20;  // bytes kept of each stream; the rest is dropped
  bool interactive = false;             // shares this process's streams, and nothing is captured
};

struct Exit {
  int status = 0;  // 128 plus the signal, if one ended it
  int signal = 0;
  bool timed_out = false;
  std::string out;
  std::string err;

  bool ok() const { return status == 0; }
};

// Throws std::system_error when the program cannot be started. Safe to call from several threads.
Exit run(const Command& command);

std::optional<Path> find_program(const std::string& name);

// Every program of that name, in the order of PATH.
std::vector<Path> find_programs(const std::string& name);

// Empty when the environment has no such variable.
std::string variable(const char* name);

// The parts of `run`, for a caller that keeps its child running.

struct Pipe {
  Pipe();
  Descriptor reader, writer;
};

// Like fork, but the child is killed when the calling thread ends.
pid_t fork_dependent(bool own_group);

Exit wait_for(pid_t pid);

// Appends what can be read at once, and drops what is past `limit`. False at the stream's end.
bool read_some(int fd, std::string& text, std::size_t limit);

}  // namespace base
