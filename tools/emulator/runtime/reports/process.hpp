// The life of the process: its start, its crashes and its exit status, and calls by a harness.
#pragma once

#include "tools/emulator/runtime/reports/stack.hpp"

namespace emu {

// Each compiled module calls this before its own constructors.
void start_module(Pc inside);

// Gives the calling thread a stack on which a stack overflow can be reported.
void prepare_host_thread();
void catch_crashes();

bool in_harness_call();

// A host clock that was read too early is only a remark if the work is also timed properly.
void note_event_timing();
void report_timing();

}  // namespace emu
