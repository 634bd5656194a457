// The API of streams and events.
#include <algorithm>
#include <map>

#include "cuda_runtime_api.h"
#include "tools/emulator/runtime/api/children.hpp"
#include "tools/emulator/runtime/reports/timing.hpp"
#include "tools/emulator/runtime/scheduler/limits.hpp"

using namespace emu;

namespace {

constexpr int greatest_priority = -5;

struct Event {
  unsigned flags = 0;
  bool recorded = false;
  Knowledge done;
  std::uint64_t time = 0;
};

std::map<cudaEvent_t, Event> events;
std::uintptr_t events_created = 0;
std::uint64_t events_recorded = 0;

// `use` may return a status, or nothing for success.
template <typename Use, typename Object>
cudaError_t apply(Use use, Object& object) {
  if constexpr (std::is_void_v<decltype(use(object))>) {
    use(object);
    return cudaSuccess;
  } else {
    return use(object);
  }
}

template <typename Use>
cudaError_t with_stream(const ApiCall& call, cudaStream_t handle, Use use) {
  Stream* const stream = find_stream(handle);
  return stream != nullptr ? ::apply(use, *stream) : bad_stream(call);
}

template <typename Use>
cudaError_t with_event(const ApiCall& call, cudaEvent_t handle, Use use) {
  const auto found = events.find(handle);
  if (found != events.end()) return ::apply(use, found->second);
  return call.invalid("the event was never created, or has been destroyed",
                      cudaErrorInvalidResourceHandle);
}

cudaError_t new_stream(const ApiCall& call, cudaStream_t* stream, unsigned flags, int priority) {
  if (flags > cudaStreamNonBlocking) return call.invalid("its flags are unknown");
  if (in_kernel()) return call.give(stream, create_child_stream());
  return call.give(stream, create_stream(flags, std::clamp(priority, greatest_priority, 0)));
}

cudaError_t new_event(const ApiCall& call, cudaEvent_t* event, unsigned flags) {
  if (flags >= 2 * cudaEventInterprocess) return call.invalid("its flags are unknown");
  auto* const handle = reinterpret_cast<cudaEvent_t>(0x10008 + 16 * ++events_created);
  events[handle] = {flags};
  return call.give(event, handle);
}

cudaError_t record(const ApiCall& call, cudaEvent_t handle, cudaStream_t queue) {
  if (in_kernel())
    return with_event(call, handle, [&](Event&) { record_child_event(handle, queue); });
  return with_event(call, handle, [&](Event& event) {
    return with_stream(call, queue, [&](Stream& stream) {
      // Recording is work too, so in the default stream it holds up the others.
      add_wait(stream, waits_of(stream));
      event = {event.flags, true, stream.done, device_time() + 1000 * ++events_recorded};
    });
  });
}

cudaError_t wait_for_queue(const ApiCall& call, cudaStream_t handle) {
  return with_stream(call, handle, [](Stream& stream) { wait_for(waits_of(stream)); });
}

cudaError_t wait_for_event(const ApiCall& call, cudaEvent_t handle) {
  return with_event(call, handle, [](Event& event) { wait_for(event.done); });
}

template <typename Function>
cudaError_t run_on_host(const ApiCall& call, cudaStream_t handle, Function function) {
  return with_stream(call, handle, [&](Stream&) {
    {
      const SerialScope scope(Side::callback, handle, call.name());
      function();
    }
    // The function may have told any host thread, by means that the emulator does not see.
    wait_for_stream(handle);
  });
}

}  // namespace

cudaError_t cudaStreamCreate(cudaStream_t* stream) {
  return new_stream(ApiCall(), stream, cudaStreamDefault, 0);
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
  return new_stream(ApiCall(), stream, flags, 0);
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority) {
  return new_stream(ApiCall(), stream, flags, priority);
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  const ApiCall call;
  if (in_kernel()) return cudaSuccess;
  if (stream == nullptr || find_stream(stream) == nullptr) return bad_stream(call);
  destroy_stream(stream);
  return cudaSuccess;
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  return wait_for_queue(ApiCall(), stream);
}

// The work has run, so the answer is always yes, and a program that hears it has waited.
cudaError_t cudaStreamQuery(cudaStream_t stream) {
  return wait_for_queue(ApiCall(), stream);
}

cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
  const ApiCall call;
  return with_stream(call, stream, [&](Stream& found) { return call.give(flags, found.flags); });
}

cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority) {
  const ApiCall call;
  return with_stream(call, stream,
                     [&](Stream& found) { return call.give(priority, found.priority); });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  const ApiCall call;
  if (least != nullptr) call.give(least, 0);
  if (greatest != nullptr) call.give(greatest, greatest_priority);
  return cudaSuccess;
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned) {
  const ApiCall call;
  if (in_kernel())
    return with_event(call, event, [&](Event&) { wait_for_child_event(stream, event); });
  return with_event(call, event, [&](Event& awaited) {
    return with_stream(call, stream, [&](Stream& found) { add_wait(found, awaited.done); });
  });
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
  return run_on_host(ApiCall(), stream, [&] { function(data); });
}

cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t function, void* data,
                                  unsigned) {
  return run_on_host(ApiCall(), stream, [&] { function(stream, cudaSuccess, data); });
}

cudaError_t cudaEventCreate(cudaEvent_t* event) {
  return new_event(ApiCall(), event, cudaEventDefault);
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  return new_event(ApiCall(), event, flags);
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
  return with_event(ApiCall(), event, [&](Event&) { events.erase(event); });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  return record(ApiCall(), event, stream);
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned) {
  return record(ApiCall(), event, stream);
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
  return wait_for_event(ApiCall(), event);
}

cudaError_t cudaEventQuery(cudaEvent_t event) {
  return wait_for_event(ApiCall(), event);
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t stop) {
  const ApiCall call;
  const auto check = [&](const Event& event) {
    if (!event.recorded || (event.flags & cudaEventDisableTiming) != 0) {
      return call.invalid(event.recorded ? "an event was created with timing disabled"
                                         : "an event was never recorded",
                          cudaErrorInvalidResourceHandle);
    }
    if (order.host_knows(event.done)) return cudaSuccess;
    return call.fail(cudaErrorNotReady, base::Kind::api_error, "an event may not have happened yet",
                     "Call cudaEventSynchronize on the later event first.");
  };
  for (cudaEvent_t event : {start, stop}) {
    if (const cudaError_t status = with_event(call, event, check)) return status;
  }
  note_event_timing();
  const auto nanoseconds = static_cast<std::int64_t>(events[stop].time - events[start].time);
  return call.give(milliseconds, static_cast<float>(nanoseconds) / 1e6F);
}
