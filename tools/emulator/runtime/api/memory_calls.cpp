// The API that allocates, frees and describes memory.
#include <algorithm>
#include <map>
#include <utility>

#include "cuda_runtime_api.h"
#include "tools/emulator/runtime/api/streams.hpp"
#include "tools/emulator/runtime/memory/access.hpp"
#include "tools/emulator/runtime/memory/heap.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/settings.hpp"

using namespace emu;

namespace {

// A request that the real card would refuse fails as it would there. A smaller one that is too
// much for the emulator is not the program's fault.
constexpr std::size_t real_capacity = std::size_t{80} << 30;
constexpr std::size_t pitch_alignment = 512;

// The start and the serial number of the latest allocation whose pointer went into each variable.
std::map<void**, std::pair<std::uintptr_t, std::uint64_t>> handles;

void note_handle(void** handle, const Allocation& allocation) {
  const auto [base, serial] = std::exchange(handles[handle], {allocation.base, allocation.serial});
  Allocation* const earlier = allocation_at(base);
  if (earlier != nullptr && earlier->serial == serial) {
    earlier->overwritten = earlier->allocated_at == allocation.allocated_at;
  }
}

cudaError_t allocate_for(const ApiCall& call, void** pointer, std::size_t bytes, Space space) {
  if (const cudaError_t status = call.give(pointer, nullptr)) return status;
  if (bytes == 0) return cudaSuccess;
  if (in_kernel()) {
    *pointer = heap_allocate(bytes);
  } else if (bytes <= real_capacity) {
    const Allocation& allocation = allocate(bytes, space, Origin::api, current_device());
    note_handle(pointer, allocation);
    ++trace().allocations;
    *pointer = allocation.data();
  }
  if (*pointer != nullptr) return cudaSuccess;
  return call.fail(cudaErrorMemoryAllocation, Kind::api_error,
                   fmt::format("there is no room for {} bytes", bytes),
                   bytes > real_capacity ? "Was the size negative, or did it overflow?" : "");
}

cudaError_t allocate_rows(const ApiCall& call, void** pointer, std::size_t* pitch,
                          std::size_t width, std::size_t rows) {
  const std::size_t padded = (width + pitch_alignment - 1) / pitch_alignment * pitch_alignment;
  if (const cudaError_t status = call.give(pitch, padded)) return status;
  std::size_t bytes = 0;
  if (__builtin_mul_overflow(std::max(padded, width), rows, &bytes)) bytes = ~std::size_t{0};
  return allocate_for(call, pointer, bytes, Space::global);
}

// Null, with the error set, unless this call may free the pointer.
Allocation* freeable(const ApiCall& call, const void* pointer, bool pinned) {
  Allocation* const allocation = allocation_at(address_of(pointer));
  const std::string problem = why_not_freeable(allocation, pointer, pinned, Origin::api);
  if (problem.empty()) return allocation;
  call.fail(cudaErrorInvalidValue, Kind::invalid_free, problem,
            "Each allocation is freed once, by its start, with the call that matches its own.");
  return nullptr;
}

cudaError_t wait_and_free(const ApiCall& call, void* pointer, bool pinned) {
  if (pointer == nullptr) return cudaSuccess;
  Allocation* const allocation = freeable(call, pointer, pinned);
  if (allocation == nullptr) return cudaErrorInvalidValue;
  wait_for_device();
  wait_for_device(allocation->device);
  release(*allocation);
  return cudaSuccess;
}

// Allocating or freeing in a stream races with other streams just as a write does.
void touch_in_stream(const ApiCall& call, Allocation& allocation, cudaStream_t stream) {
  submit_serial(stream, call.name(), [&] {
    check_order(allocation, allocation.base, allocation.bytes(), true,
                order.stamp(Strength::plain, 0));
  });
}

cudaError_t check_managed(const ApiCall& call, const void* pointer, std::size_t bytes) {
  const Allocation* const allocation = allocation_at(address_of(pointer));
  if (allocation != nullptr && !allocation->freed && allocation->space == Space::managed &&
      allocation->holds(address_of(pointer), bytes)) {
    return cudaSuccess;
  }
  return call.invalid("the range is not all managed memory");
}

}  // namespace

cudaError_t cudaMalloc(void** pointer, size_t bytes) {
  return allocate_for(ApiCall(), pointer, bytes, Space::global);
}

cudaError_t cudaMallocManaged(void** pointer, size_t bytes, unsigned) {
  return allocate_for(ApiCall(), pointer, bytes, Space::managed);
}

cudaError_t cudaMallocHost(void** pointer, size_t bytes) {
  return allocate_for(ApiCall(), pointer, bytes, Space::pinned);
}

cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned) {
  return allocate_for(ApiCall(), pointer, bytes, Space::pinned);
}

cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  return allocate_rows(ApiCall(), pointer, pitch, width, height);
}

cudaError_t cudaMalloc3D(cudaPitchedPtr* pointer, cudaExtent extent) {
  const ApiCall call;
  const cudaPitchedPtr empty{nullptr, 0, extent.width, extent.height};
  if (const cudaError_t status = call.give(pointer, empty)) return status;
  return allocate_rows(call, &pointer->ptr, &pointer->pitch, extent.width,
                       extent.height * extent.depth);
}

cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t stream) {
  const ApiCall call;
  if (find_stream(stream) == nullptr) return bad_stream(call);
  if (const cudaError_t status = allocate_for(call, pointer, bytes, Space::global)) return status;
  if (Allocation* const allocation = allocation_at(address_of(*pointer))) {
    allocation->device = find_stream(stream)->device;
    touch_in_stream(call, *allocation, stream);
  }
  return cudaSuccess;
}

cudaError_t cudaFree(void* pointer) {
  const ApiCall call;
  if (!in_kernel()) return wait_and_free(call, pointer, false);
  heap_free(pointer);
  return cudaSuccess;
}

cudaError_t cudaFreeHost(void* pointer) {
  return wait_and_free(ApiCall(), pointer, true);
}

cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream) {
  const ApiCall call;
  if (find_stream(stream) == nullptr) return bad_stream(call);
  if (pointer == nullptr) return cudaSuccess;
  Allocation* const allocation = freeable(call, pointer, false);
  if (allocation == nullptr) return cudaErrorInvalidValue;
  touch_in_stream(call, *allocation, stream);
  release(*allocation);
  return cudaSuccess;
}

cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned) {
  const ApiCall call;
  const std::uintptr_t first = address_of(pointer);
  if (pointer == nullptr || bytes == 0 || in_arena(first)) {
    return call.invalid("the range is not ordinary host memory");
  }
  for (const Allocation* other : live_allocations()) {
    if (other->base < first + bytes && first < other->end) {
      return call.invalid("the memory is pinned already", cudaErrorHostMemoryAlreadyRegistered);
    }
  }
  adopt(first, bytes, Space::pinned, Origin::registered).device = current_device();
  return cudaSuccess;
}

cudaError_t cudaHostUnregister(void* pointer) {
  const ApiCall call;
  Allocation* const allocation = allocation_at(address_of(pointer));
  if (allocation == nullptr || allocation->origin != Origin::registered ||
      allocation->data() != pointer) {
    return call.invalid("the memory is not registered", cudaErrorHostMemoryNotRegistered);
  }
  wait_for_device();
  release(*allocation);
  return cudaSuccess;
}

cudaError_t cudaHostGetDevicePointer(void** on_device, void* on_host, unsigned) {
  const ApiCall call;
  if (cuemu::space_of(on_host) != Space::pinned) return call.invalid("the memory is not pinned");
  return call.give(on_device, on_host);
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
  const ApiCall call;
  const Allocation* const found = allocation_at(address_of(pointer));
  void* const same = const_cast<void*>(pointer);
  if (found == nullptr || found->freed || !found->address_known ||
      !found->holds(address_of(pointer), 1)) {
    return call.give(attributes, cudaPointerAttributes{cudaMemoryTypeUnregistered,
                                                       cudaInvalidDeviceId, nullptr, same});
  }
  const cudaMemoryType type = found->space == Space::managed  ? cudaMemoryTypeManaged
                              : found->space == Space::pinned ? cudaMemoryTypeHost
                                                              : cudaMemoryTypeDevice;
  return call.give(attributes, cudaPointerAttributes{type, found->device, same,
                                                     found->host_may_use() ? same : nullptr});
}

cudaError_t cudaMemGetInfo(size_t* free, size_t* total) {
  const ApiCall call;
  const std::size_t all = settings().max_memory.value << 20;
  if (total != nullptr) call.give(total, all);
  std::size_t used = 0;
  for (const Allocation* each : live_allocations()) {
    const bool counts = each->origin == Origin::api && each->space != Space::pinned;
    if (counts && each->device == current_device()) used += each->bytes();
  }
  if (free != nullptr) call.give(free, all - used);
  return cudaSuccess;
}

cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, cudaMemLocation to, unsigned,
                                 cudaStream_t stream) {
  const ApiCall call;
  if (find_stream(stream) == nullptr) return bad_stream(call);
  if (to.type == cudaMemLocationTypeDevice) {
    if (const cudaError_t status = check_device(call, to.id)) return status;
  }
  return check_managed(call, pointer, bytes);
}

cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise, cudaMemLocation) {
  return check_managed(ApiCall(), pointer, bytes);
}

cudaError_t cudaStreamAttachMemAsync(cudaStream_t, void* pointer, size_t bytes, unsigned) {
  return check_managed(ApiCall(), pointer, bytes);
}

// Each device has one pool, whose settings change only speed.
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device) {
  const ApiCall call;
  if (const cudaError_t status = check_device(call, device)) return status;
  return call.give(pool, reinterpret_cast<cudaMemPool_t>(&emu::device(device)));
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t, cudaMemPoolAttr, void*) {
  return cudaSuccess;
}

cudaError_t cudaMemPoolTrimTo(cudaMemPool_t, size_t) {
  return cudaSuccess;
}

void cuemu::set_element_bytes(const void* allocation, size_t element_bytes) {
  const RuntimeLock lock;
  Allocation* const found = allocation_at(address_of(allocation));
  if (found != nullptr) found->element_bytes = element_bytes;
}
