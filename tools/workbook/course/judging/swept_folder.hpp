// A scratch folder that is removed even if this process is killed: a second process waits for that.
#pragma once

#include "tools/base/process.hpp"

namespace course {

class SweptFolder {
 public:
  // Call it before starting a thread or taking a lock, since it forks.
  SweptFolder();
  ~SweptFolder();

  const base::Path& path() const { return folder_.path(); }

 private:
  base::ScratchFolder folder_;
  base::Pipe lifeline_;  // nothing is written; it ends when this process does
  pid_t sweeper_;
};

}  // namespace course
