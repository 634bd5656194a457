// Spreads independent pieces of work over the machine's cores.
#pragma once

#include <cstddef>
#include <functional>

namespace base {

// Calls work(0) to work(count - 1) on at most `threads` threads, or one for each core. If a call
// throws, the exception is passed on when the other threads have finished.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work,
                  std::size_t threads = 0);

}  // namespace base
