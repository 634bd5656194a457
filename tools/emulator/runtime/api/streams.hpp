// Devices, streams and the order of their work.
//
// Work runs at once, when it is queued. The race detector is told only what CUDA promises about
// the order, so a program that relies on more is caught however the run went.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <thread>

#include "tools/emulator/runtime/api/errors.hpp"
#include "tools/emulator/runtime/reports/trace.hpp"

namespace emu {

struct Stream {
  Actor actor = 0;
  int number = 0;  // as findings and the trace call it; 0 is the default stream
  int device = 0;
  unsigned flags = 0;
  int priority = 0;
  Knowledge done;  // once all its work so far has ended
};

struct Device {
  Stream legacy;
  std::map<std::thread::id, Stream> per_thread;
  Knowledge blocking_done, all_done;
  Knowledge joined;  // what all its streams wait for
  std::array<std::size_t, 7> limits{1024, 8650752, 8 << 20, 0, 2048, 64, 0};  // by cudaLimit
  std::size_t heap_used = 0;
  unsigned peers = 0;  // a bit for each device that this one may use
  unsigned flags = 0;
  cudaFuncCache cache_preference = cudaFuncCachePreferNone;
};

int current_device();
void set_current_device(int number);
Device& device(int number = current_device());
cudaError_t check_device(const ApiCall& call, int number);
bool may_reach(int from_device, int to_device);

cudaStream_t create_stream(unsigned flags, int priority);
void destroy_stream(cudaStream_t handle);
Stream* find_stream(cudaStream_t handle);  // null for a bad handle
cudaError_t bad_stream(const ApiCall& call);

// What the stream's next work waits for. Work in the default stream waits for most others.
Knowledge waits_of(Stream& stream);
void add_wait(Stream& stream, const Knowledge& knowledge);
// Later work on each of these devices waits for all earlier work on all of them.
void join_devices(std::initializer_list<int> numbers);

using Runner = std::function<void(Task&)>;

// Runs work in a stream, or queues it when a kernel asks. It fills in the work's stream and device.
// False for a bad handle.
bool submit(cudaStream_t handle, Work work, Runner run);
// For work with no threads, such as a copy, whose accesses `run` makes.
bool submit_serial(cudaStream_t handle, const char* name, std::function<void()> run);
// Begins the task, runs it and ends it.
void run_task(Task& task, const Runner& run);

void wait_for(const Knowledge& knowledge);
void wait_for_stream(cudaStream_t handle);
void wait_for_device(int number = current_device());

// A kernel that the host has not waited for, among those launched at or after `since`.
const Work* unfinished_kernel(Time since);

// While it lives, host code counts as work in a stream: a Thrust algorithm, or a host function.
// That work is cut into tasks, each from an access to the next API call.
class SerialScope {
 public:
  SerialScope(Side side, cudaStream_t stream, const char* name);
  SerialScope(const SerialScope&) = delete;
  SerialScope& operator=(const SerialScope&) = delete;
  ~SerialScope();

  const Work& work() const { return *work_; }
  cudaStream_t stream() const { return stream_; }

 private:
  ApiCall call_;
  cudaStream_t stream_;
  const Work* work_;
  const SerialScope* outer_;
  Side outer_side_;
};
const SerialScope* serial_scope();
void open_serial_work();
void close_serial_work();

}  // namespace emu
