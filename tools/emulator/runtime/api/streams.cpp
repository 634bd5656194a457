#include "tools/emulator/runtime/api/streams.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "tools/emulator/runtime/api/children.hpp"
#include "tools/emulator/runtime/memory/access_findings.hpp"
#include "tools/emulator/runtime/memory/variables.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/scheduler/output.hpp"
#include "tools/emulator/runtime/settings.hpp"

namespace emu {
namespace {

struct Launched {
  const Work* work;
  Time start;
};

thread_local int selected_device = 0;
std::array<Device, most_devices> devices;
std::map<cudaStream_t, Stream> streams;
int streams_created = 0;
std::map<Actor, Launched> latest_kernels;  // of each stream, until the host has waited

const SerialScope* innermost_scope = nullptr;
BlockClock serial_clock;
struct {
  Task* task = nullptr;
  Stream* stream = nullptr;
} open_work;

Task& add_task(Stream& stream, const Work* work) {
  Task& task = order.add_task(stream.actor, nullptr, work);
  task.before = waits_of(stream);
  show_variables_of(stream.device);
  return task;
}

void begin_task(Task& task) {
  order.begin(task);
  running.work = task.work;
}

void end_task(Task& task) {
  order.end(task);
  running.work = nullptr;
  caller.visit = never;
}

void trace_concurrency(const Task& task) {
  Trace& counts = trace();
  counts.most_concurrent_streams =
      std::max<Count>(counts.most_concurrent_streams, 1 + order.streams_beyond(task.before));
  if (!task.work->is_kernel) return;
  unsigned busy = 1U << task.work->device;
  for (const auto& [stream, latest] : latest_kernels) {
    if (task.before.of(stream) <= latest.start) busy |= 1U << latest.work->device;
  }
  counts.most_concurrent_devices =
      std::max<Count>(counts.most_concurrent_devices, std::popcount(busy));
}

void finish(Stream& stream, const Task& task) {
  trace_concurrency(task);
  add_wait(stream, order.complete(task));
  if (task.work->is_kernel) latest_kernels[stream.actor] = {task.work, task.start};
  report_held_races();
  report_unset_reads();
}

const Work* in_stream(Work work, const Stream& stream) {
  work.stream = stream.number;
  work.device = stream.device;
  return intern(work);
}

}  // namespace

int current_device() {
  return in_kernel() ? running.work->device : selected_device;
}

void set_current_device(int number) {
  selected_device = number;
}

Device& device(int number) {
  Device& found = devices.at(number);
  if (found.legacy.actor == 0) found.legacy = {order.new_actor(), 0, number};
  return found;
}

cudaError_t check_device(const ApiCall& call, int number) {
  const Setting& count = settings().devices;
  if (static_cast<std::uint64_t>(number) < count.value) return cudaSuccess;
  return call.fail(cudaErrorInvalidDevice, Kind::api_error,
                   fmt::format("there is no device {}", number),
                   fmt::format("Devices count from 0, and the emulator has {}; {} sets how many.",
                               count.value, count.variable));
}

bool may_reach(int from_device, int to_device) {
  return from_device == to_device || (device(from_device).peers >> to_device & 1) != 0;
}

cudaStream_t create_stream(unsigned flags, int priority) {
  const int number = ++streams_created;
  auto* const handle = reinterpret_cast<cudaStream_t>(0x10000 + std::uintptr_t{16} * number);
  streams[handle] = {order.new_actor(), number, current_device(), flags, priority};
  return handle;
}

void destroy_stream(cudaStream_t handle) {
  streams.erase(handle);
}

Stream* find_stream(cudaStream_t handle) {
  if (handle == nullptr || handle == cudaStreamLegacy) return &device().legacy;
  if (handle == cudaStreamPerThread) {
    Stream& stream = device().per_thread[std::this_thread::get_id()];
    if (stream.number == 0) stream = {order.new_actor(), ++streams_created, current_device()};
    return &stream;
  }
  const auto found = streams.find(handle);
  return found != streams.end() ? &found->second : nullptr;
}

cudaError_t bad_stream(const ApiCall& call) {
  return call.invalid("the stream was never created, or has been destroyed",
                      cudaErrorInvalidResourceHandle);
}

Knowledge waits_of(Stream& stream) {
  Device& owner = device(stream.device);
  Knowledge knowledge = stream.done;
  knowledge.learn(owner.joined);
  if (&stream == &owner.legacy) knowledge.learn(owner.blocking_done);
  if ((stream.flags & cudaStreamNonBlocking) == 0) knowledge.learn(owner.legacy.done);
  return knowledge;
}

void add_wait(Stream& stream, const Knowledge& knowledge) {
  Device& owner = device(stream.device);
  stream.done.learn(knowledge);
  owner.all_done.learn(knowledge);
  if ((stream.flags & cudaStreamNonBlocking) == 0) owner.blocking_done.learn(knowledge);
}

void join_devices(std::initializer_list<int> numbers) {
  Knowledge all;
  for (const int number : numbers) all.learn(device(number).all_done);
  for (const int number : numbers) device(number).joined = device(number).all_done = all;
}

void run_task(Task& task, const Runner& run) {
  begin_task(task);
  run(task);
  end_task(task);
}

bool submit(cudaStream_t handle, Work work, Runner run) {
  if (in_kernel()) return add_child(handle, std::move(work), std::move(run));
  Stream* const stream = find_stream(handle);
  if (stream == nullptr) return false;
  Task& task = add_task(*stream, in_stream(std::move(work), *stream));
  run_with_children(task, run);
  finish(*stream, task);
  return true;
}

bool submit_serial(cudaStream_t handle, const char* name, std::function<void()> run) {
  return submit(handle, {name, current_stack()}, [run = std::move(run)](Task& task) {
    order.start_block(serial_clock, task, 0, 1);
    run();
  });
}

void wait_for(const Knowledge& knowledge) {
  trace().host_waits += !order.host_knows(knowledge);
  order.host_waits(knowledge);
  std::erase_if(latest_kernels, [](const auto& latest) {
    return order.host_knows(latest.first, latest.second.start + 1);
  });
  flush_device_output();
}

void wait_for_stream(cudaStream_t handle) {
  if (Stream* const stream = find_stream(handle)) wait_for(waits_of(*stream));
}

void wait_for_device(int number) {
  wait_for(device(number).all_done);
}

const Work* unfinished_kernel(Time since) {
  for (const auto& [stream, latest] : latest_kernels) {
    if (latest.start >= since) return latest.work;
  }
  return nullptr;
}

SerialScope::SerialScope(Side side, cudaStream_t stream, const char* name)
    : call_(name),
      stream_(find_stream(stream) != nullptr ? stream : nullptr),
      work_(in_stream({name, current_stack()}, *find_stream(stream_))),
      outer_(std::exchange(innermost_scope, this)),
      outer_side_(std::exchange(caller.side, side)) {}

SerialScope::~SerialScope() {
  close_serial_work();
  innermost_scope = outer_;
  caller.side = outer_side_;
}

const SerialScope* serial_scope() {
  return innermost_scope;
}

void open_serial_work() {
  if (open_work.task != nullptr) return;
  Stream* const stream = find_stream(innermost_scope->stream());
  open_work = {&add_task(*stream, &innermost_scope->work()), stream};
  begin_task(*open_work.task);
  order.start_block(serial_clock, *open_work.task, 0, 1);
  caller.visit = serial_clock.resumed;
}

void close_serial_work() {
  if (open_work.task == nullptr) return;
  const auto [task, stream] = std::exchange(open_work, {});
  if (caller.side == Side::algorithm) trace_run(*task->work);
  running.counters = {};
  end_task(*task);
  finish(*stream, *task);
}

}  // namespace emu
