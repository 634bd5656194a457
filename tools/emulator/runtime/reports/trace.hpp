// Gathers the trace: what was launched and copied, and how much it did.
#pragma once

#include <string>

#include "tools/emulator/report/report.hpp"
#include "tools/emulator/runtime/reports/stack.hpp"
#include "tools/emulator/runtime/running.hpp"

namespace emu {

// All pieces of work from one line with one configuration. It lives for ever.
struct Work {
  std::string name;        // of the kernel, the algorithm or the API function
  Stack stack;             // of the call that queued it
  bool is_kernel = false;  // with threads of its own
  Shape grid, block;
  std::size_t dynamic_shared_bytes = 0;
  int depth = 0, device = 0, stream = 0;
};

const Work* intern(const Work& work);

// Counts one run of a kernel or algorithm, and takes what the running counters hold.
void trace_run(const Work& work);
void trace_copy(const CopyRecord& copy);
void trace_algorithm(const std::string& name, const base::Location& where, bool on_device);

Trace& trace();
void start_trace();
void write_trace();

}  // namespace emu
