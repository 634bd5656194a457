#include "tools/workbook/course/judging/swept_folder.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace course {

SweptFolder::SweptFolder() : sweeper_(fork()) {
  if (sweeper_ < 0) base::throw_errno("cannot start a process");
  if (sweeper_ > 0) return;
  // What stops the grader, from its terminal or from Slurm, must not stop the sweeper.
  setsid();
  std::signal(SIGTERM, SIG_IGN);
  lifeline_.writer = base::Descriptor();
  for (std::string nothing; base::read_some(lifeline_.reader.get(), nothing, 0);) continue;
  // A compiler may go on writing for a moment.
  for (int tries = 0; tries < 20; ++tries) {
    std::error_code error;
    std::filesystem::remove_all(path(), error);
    if (!error) break;
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  _exit(0);
}

SweptFolder::~SweptFolder() {
  lifeline_.writer = base::Descriptor();
  waitpid(sweeper_, nullptr, 0);
}

}  // namespace course
