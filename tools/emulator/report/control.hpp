// What a harness may ask of the emulator's runtime. It finds these with dlsym in a library that was
// compiled for the emulator, beside cudaMalloc and the rest, which have the real runtime's ABI.
#pragma once

#include <cstddef>
#include <cstdint>

extern "C" {

// Findings call the allocation `name`, and index it from `first` in elements of `element_bytes`.
void cuemu_name_buffer(const void* first, const char* name, std::size_t element_bytes);

// Device memory counts as never written again. Its contents stay.
void cuemu_mark_unset(const void* first, std::size_t bytes);

// The harness is about to read this pinned or managed memory, so work that still writes it is a
// finding.
void cuemu_host_reads(const void* first, std::size_t bytes);

// Starts a fresh trace, and forgets which findings were shown. Code that then runs more than
// `step_limit` basic blocks in all is reported as an endless loop. With `blocks_in_series`, a grid
// that is not cooperative runs one block at a time, from the last to the first, as CUDA allows.
void cuemu_begin_call(bool profile, std::uint64_t step_limit, bool blocks_in_series);

// Finishes all work, reports what was allocated since cuemu_begin_call and is now unreachable from
// the program's static storage as a leak, and writes the trace.
void cuemu_end_call();

// Reports the line that is running as an endless loop, and ends the process. For a signal handler.
void cuemu_report_timeout();
}
