// Dynamic parallelism: work that kernels queue. It runs after the parent's own threads have ended,
// in the order of launching, as far as its streams allow.
#pragma once

#include "tools/emulator/runtime/api/streams.hpp"

namespace emu {

// Returns when the task and all its descendants have ended.
void run_with_children(Task& task, const Runner& run);

// These are for the running thread. Its streams and events last as long as its grid.
bool add_child(cudaStream_t handle, Work work, Runner run);  // false for a bad handle
cudaStream_t create_child_stream();
void record_child_event(cudaEvent_t event, cudaStream_t handle);
void wait_for_child_event(cudaStream_t handle, cudaEvent_t event);

std::size_t pending_children();  // launched, and not yet started

}  // namespace emu
