// The process that loads a benchmark and times its rows: the tool's side of harness.hpp.
#pragma once

#include "tools/workbook/bench/measure.hpp"

namespace bench {

// Each has processes of its own, so that one file's memory, settings and faults reach no other.
enum class Pass {
  others,  // baselines, peers and limits
  solution,
  student,
};

struct Assignment {
  const Request& request;
  Pass pass;
  const std::vector<Sheet>& settled;  // by earlier workers, and skipped by this one
  std::size_t free_bytes;             // on the device, as the first worker found it; else 0
  int messages;                       // a descriptor
};

[[noreturn]] void work(const Assignment& assignment);

}  // namespace bench
