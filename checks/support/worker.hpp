// The checker's side of the process that runs the student's code.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "checks/support/request.hpp"
#include "tools/base/process.hpp"

namespace check {

struct Reply {
  std::string records;             // findings and the trace, in the emulator's report format
  std::string output;              // standard output and standard error
  std::optional<base::Exit> exit;  // set if the process ended instead of answering
  std::string excess;              // the limit that it was ended for, if any
};

class Worker {
 public:
  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  // The memory that both processes see. The student's code can write anything there, so the checker
  // takes only buffers' contents and the result from it, never an address or a size.
  Request& request() { return *request_; }
  std::span<std::byte> images() { return images_; }

  Reply call();
  int calls() const { return calls_; }

 private:
  base::Exit stop();

  Request* request_;
  std::span<std::byte> images_;
  base::Pipe commands_, replies_, report_, output_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  pid_t pid_ = 0;
  int calls_ = 0;
};

// One for the whole step: a GPU takes a third of a second to start a process.
Worker& worker();

}  // namespace check
