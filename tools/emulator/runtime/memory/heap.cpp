#include "tools/emulator/runtime/memory/heap.hpp"

#include <malloc.h>

#include <cstdlib>
#include <mutex>
#include <unordered_map>

#include "tools/emulator/runtime/api/streams.hpp"
#include "tools/emulator/runtime/memory/access_findings.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"

namespace emu {
namespace {

// Its own lock, so that host threads can allocate while another runs a kernel.
std::mutex blocks_mutex;
// Never destroyed: the program's own destructors may run later.
auto& host_blocks = *new std::unordered_map<const void*, std::size_t>;

std::size_t heap_share(std::size_t bytes) {
  return (bytes + 15) / 16 * 16;
}

void* noted(void* block, std::size_t bytes) {
  const std::lock_guard lock(blocks_mutex);
  if (block != nullptr) host_blocks[block] = bytes;
  return block;
}

void forget_block(const void* block) {
  if (in_arena(address_of(block))) {
    const RuntimeLock lock;
    const Allocation* const allocation = allocation_at(address_of(block));
    fatal(finding_here(
        Kind::invalid_free,
        fmt::format("{}, which CUDA allocated, is given to free or delete",
                    allocation != nullptr ? name_of(*allocation) : "memory"),
        "Memory from cudaMalloc and cudaMallocManaged goes back with cudaFree, and pinned memory "
        "with cudaFreeHost."));
  }
  const std::lock_guard lock(blocks_mutex);
  host_blocks.erase(block);
}

// Passes a block back to whichever heap the caller uses.
template <typename Free>
void give_back(void* block, Free free_on_host) {
  if (in_kernel()) return heap_free(block);
  forget_block(block);
  free_on_host(block);
}

void delete_object(void* block) {
  give_back(block, [](void* object) { ::operator delete(object); });
}

void delete_array(void* block) {
  give_back(block, [](void* array) { ::operator delete[](array); });
}

}  // namespace

void* heap_allocate(std::size_t bytes) {
  Device& owner = device();
  const std::size_t limit = owner.limits[cudaLimitMallocHeapSize];
  if (bytes == 0 || bytes > limit || owner.heap_used + heap_share(bytes) > limit) return nullptr;
  owner.heap_used += heap_share(bytes);
  return allocate(bytes, Space::global, Origin::device_heap, current_device()).data();
}

void heap_free(void* pointer) {
  if (pointer == nullptr) return;
  if (running.store_watched) inspect_watched_store();
  Allocation* const allocation = allocation_at(address_of(pointer));
  const std::string problem = why_not_freeable(allocation, pointer, false, Origin::device_heap);
  if (!problem.empty()) {
    fatal(finding_here(Kind::invalid_free, "a kernel cannot free this: " + problem,
                       fmt::format("{} may free only what a kernel allocated, and only once.",
                                   capitalised(running_name()))));
  }
  device(allocation->device).heap_used -= heap_share(allocation->bytes());
  release(*allocation);
}

std::string why_not_freeable(const Allocation* allocation, const void* pointer, bool pinned,
                             Origin origin) {
  if (allocation == nullptr) return "the pointer is not one that CUDA allocated";
  const std::string name = name_of(*allocation);
  if (allocation->freed) {
    const int line = location_of(allocation->freed_at).line;
    return name + " was freed already" + (line != 0 ? fmt::format(", on line {}", line) : "");
  }
  if (allocation->is_declared()) return name + " is a variable";
  if (allocation->data() != pointer) return "the pointer is not the start of " + name;
  if (allocation->origin == Origin::registered) return name + " needs cudaHostUnregister";
  if (allocation->origin != origin) {
    return name +
           (origin == Origin::api ? " was allocated by a kernel" : " was allocated by the host");
  }
  if ((allocation->space == Space::pinned) == pinned) return "";
  return name + (pinned ? " needs cudaFree" : " needs cudaFreeHost");
}

std::optional<std::size_t> host_block_bytes(const void* start) {
  const std::lock_guard lock(blocks_mutex);
  const auto found = host_blocks.find(start);
  if (found == host_blocks.end()) return std::nullopt;
  // A library may have freed the block unseen, and handed out another there.
  constexpr std::size_t most_slack = 4096 + 32;
  const std::size_t usable = malloc_usable_size(const_cast<void*>(start));
  if (usable < found->second || usable - found->second > (usable < 1 << 17 ? 40 : most_slack)) {
    return std::nullopt;
  }
  return found->second;
}

EMU_EXPORT void* __wrap_malloc(std::size_t bytes) {
  return in_kernel() ? heap_allocate(bytes) : noted(std::malloc(bytes), bytes);
}

EMU_EXPORT void* __wrap_calloc(std::size_t count, std::size_t bytes) {
  return noted(std::calloc(count, bytes), count * bytes);
}

EMU_EXPORT void* __wrap_realloc(void* block, std::size_t bytes) {
  forget_block(block);
  return noted(std::realloc(block, bytes), bytes);
}

EMU_EXPORT void __wrap_free(void* block) {
  give_back(block, [](void* memory) { std::free(memory); });
}

EMU_EXPORT void* __wrap__Znwm(std::size_t bytes) {
  return in_kernel() ? heap_allocate(bytes) : noted(::operator new(bytes), bytes);
}

EMU_EXPORT void* __wrap__Znam(std::size_t bytes) {
  return in_kernel() ? heap_allocate(bytes) : noted(::operator new[](bytes), bytes);
}

EMU_EXPORT void __wrap__ZdlPv(void* block) {
  delete_object(block);
}

EMU_EXPORT void __wrap__ZdlPvm(void* block, std::size_t) {
  delete_object(block);
}

EMU_EXPORT void __wrap__ZdaPv(void* block) {
  delete_array(block);
}

EMU_EXPORT void __wrap__ZdaPvm(void* block, std::size_t) {
  delete_array(block);
}

}  // namespace emu
