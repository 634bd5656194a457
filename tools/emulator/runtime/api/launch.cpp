#include "tools/emulator/runtime/api/launch.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <optional>

#include "cuda_runtime_api.h"
#include "tools/emulator/runtime/api/children.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/memory/stray_pointers.hpp"
#include "tools/emulator/runtime/reports/crashes.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/scheduler/scheduler.hpp"
#include "tools/emulator/runtime/settings.hpp"

namespace emu {
namespace {

constexpr unsigned most_threads = attribute(cudaDevAttrMaxThreadsPerBlock);
constexpr std::size_t usual_shared = attribute(cudaDevAttrMaxSharedMemoryPerBlock);
constexpr std::size_t most_shared = attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin);
constexpr int multiprocessors = attribute(cudaDevAttrMultiProcessorCount);

struct Configuration {
  const Thread* owner;  // null for the host
  Shape grid, block;
  std::size_t shared_bytes;
  cudaStream_t stream;
  bool cooperative;
};

struct KernelFacts {
  std::size_t static_shared = 0;  // the most that a block was seen to use
  std::optional<std::size_t> dynamic_limit;

  std::size_t dynamic_room() const {
    const std::size_t all = dynamic_limit ? most_shared : usual_shared;
    return std::min(dynamic_limit.value_or(all), all - std::min(all, static_shared));
  }
};

thread_local std::vector<Configuration> configurations;
std::map<std::uintptr_t, KernelFacts> kernel_facts;

const Thread* launching_thread() {
  return in_kernel() ? running.thread : nullptr;
}

// Other threads may have run while the arguments were computed.
std::optional<Configuration> take_configuration() {
  for (auto each = configurations.rbegin(); each != configurations.rend(); ++each) {
    if (each->owner != launching_thread()) continue;
    const Configuration found = *each;
    configurations.erase(std::next(each).base());
    return found;
  }
  return std::nullopt;
}

int blocks_per_multiprocessor(std::size_t threads, std::size_t shared_bytes) {
  if (threads == 0 || threads > most_threads) return 0;
  const std::size_t warps = (threads + warp_size - 1) / warp_size;
  const std::size_t shared = shared_bytes + attribute(cudaDevAttrReservedSharedMemoryPerBlock);
  return std::min<std::size_t>(
      {attribute(cudaDevAttrMaxBlocksPerMultiprocessor),
       attribute(cudaDevAttrMaxThreadsPerMultiProcessor) / warp_size / warps,
       attribute(cudaDevAttrMaxSharedMemoryPerMultiprocessor) / shared});
}

struct Problem {
  std::string what, detail;
  cudaError_t code = in_kernel() ? cudaErrorInvalidConfiguration : cudaErrorInvalidValue;
  Kind kind = Kind::launch_failed;
};

std::string shown(Shape shape) {
  if (shape.y == 1 && shape.z == 1) return std::to_string(shape.x);
  if (shape.z == 1) return fmt::format("{} x {}", shape.x, shape.y);
  return fmt::format("{} x {} x {}", shape.x, shape.y, shape.z);
}

Problem too_much_shared(std::size_t dynamic_bytes, const KernelFacts& facts) {
  return {fmt::format("it asks for {} bytes of shared memory", dynamic_bytes + facts.static_shared),
          fmt::format("A block may have {} bytes, or up to {} after cudaFuncSetAttribute with "
                      "cudaFuncAttributeMaxDynamicSharedMemorySize.",
                      usual_shared, most_shared)};
}

std::optional<Problem> shape_problem(Shape grid, Shape block, unsigned launch_bound) {
  if (grid.x == 0 || grid.y == 0 || grid.z == 0) {
    return Problem{fmt::format("its grid has {} blocks", shown(grid)),
                   "A grid needs at least one. Round the number of blocks up, and launch nothing "
                   "when there is no work."};
  }
  if (std::max({block.x, block.y, block.z}) > most_threads || block.size() == 0 ||
      block.size() > most_threads || block.z > attribute(cudaDevAttrMaxBlockDimZ)) {
    const bool swapped =
        grid.size() > 1 && grid.size() <= most_threads && block.y == 1 && block.size() != 0;
    return Problem{
        fmt::format("its blocks have {}{} threads", shown(block),
                    block.size() != block.x ? fmt::format(" = {}", block.size()) : ""),
        fmt::format(
            "A block has 1 to 1024 threads in all{}.{}", block.z > 1 ? ", and at most 64 in z" : "",
            swapped ? " The number of blocks comes first, and the threads in each second." : "")};
  }
  if (grid.x > attribute(cudaDevAttrMaxGridDimX) ||
      std::max(grid.y, grid.z) > attribute(cudaDevAttrMaxGridDimY)) {
    return Problem{fmt::format("its grid has {} blocks", shown(grid)),
                   "A grid has at most 2147483647 blocks in x, and 65535 in y and in z."};
  }
  if (launch_bound != 0 && block.size() > launch_bound) {
    return Problem{fmt::format("its blocks have {} threads", shown(block)),
                   fmt::format("The kernel's __launch_bounds__ allow {}.", launch_bound)};
  }
  return std::nullopt;
}

std::optional<Problem> launch_problem(const Configuration& launch, const KernelFacts& facts,
                                      unsigned launch_bound) {
  if (auto problem = shape_problem(launch.grid, launch.block, launch_bound)) return problem;
  if (launch.shared_bytes > facts.dynamic_room())
    return too_much_shared(launch.shared_bytes, facts);
  const Count resident =
      multiprocessors * blocks_per_multiprocessor(launch.block.size(), launch.shared_bytes);
  if (launch.cooperative && launch.grid.size() > resident) {
    return Problem{fmt::format("its {} blocks cannot all run at once", launch.grid.size()),
                   fmt::format("This device holds {}: size the grid with "
                               "cudaOccupancyMaxActiveBlocksPerMultiprocessor.",
                               resident),
                   cudaErrorCooperativeLaunchTooLarge};
  }
  if (in_kernel()) {
    const std::size_t limit = device().limits[cudaLimitDevRuntimePendingLaunchCount];
    if (pending_children() < limit) return std::nullopt;
    return Problem{fmt::format("{} child launches are already pending", limit),
                   fmt::format("{} is over the limit, and the host never hears of it. Launch fewer "
                               "children, or raise cudaLimitDevRuntimePendingLaunchCount with "
                               "cudaDeviceSetLimit.",
                               capitalised(running_name())),
                   cudaErrorLaunchPendingCountExceeded, Kind::launch_limit};
  }
  const Stream* const stream = find_stream(launch.stream);
  if (stream == nullptr || stream->device == current_device()) return std::nullopt;
  return Problem{
      fmt::format("its stream belongs to device {}", stream->device),
      fmt::format("The current device is {}: call cudaSetDevice first.", current_device()),
      cudaErrorInvalidResourceHandle, Kind::wrong_device};
}

Finding launch_finding(const Work& work, const Problem& problem) {
  return finding_at(work.stack, problem.kind,
                    fmt::format("the launch of {} failed: {}", work.name, problem.what),
                    problem.detail);
}

// A kernel of Thrust's takes the name and the line of its algorithm.
Work identify(Pc in_function) {
  if (caller.side == Side::algorithm) return serial_scope()->work();
  Stack stack = current_stack();
  if (!stack.empty() && stack.front() == in_function) stack.erase(stack.begin());
  return {function_at(in_function).name, std::move(stack)};
}

void check_size(const Work& work) {
  const Setting& limit = settings().max_threads;
  if (work.grid.size() <= limit.value / work.block.size()) return;
  refuse(work.stack,
         fmt::format("{} blocks of {} threads are too many for the emulator", shown(work.grid),
                     shown(work.block)),
         "threads in one launch", limit);
}

}  // namespace

void note_static_shared(std::size_t bytes) {
  KernelFacts& facts = kernel_facts[running_kernel().address];
  facts.static_shared = std::max(facts.static_shared, running.block->static_shared_bytes += bytes);
  const std::size_t dynamic_bytes = running.work->dynamic_shared_bytes;
  if (dynamic_bytes > facts.dynamic_room()) {
    fatal(launch_finding(*running.work, too_much_shared(dynamic_bytes, facts)));
  }
}

}  // namespace emu

using namespace emu;

void cuemu::configure(Index grid, Index block, size_t dynamic_shared_bytes, CUstream_st* stream,
                      bool cooperative) {
  configurations.push_back({launching_thread(),
                            {grid.x, grid.y, grid.z},
                            {block.x, block.y, block.z},
                            dynamic_shared_bytes,
                            stream,
                            cooperative});
}

void cuemu::launch(void (*run)(void*), const void* closure, size_t closure_bytes,
                   unsigned max_threads) {
  const ApiCall call;
  prepare_host_thread();
  Work work = identify(EMU_CALLER);
  const auto fail = [&](const Problem& problem) {
    fail_launch(problem.code, launch_finding(work, problem));
  };
  const std::optional<Configuration> launch = take_configuration();
  if (!launch) {
    return fail({"it has no <<<blocks, threads>>>", "A kernel cannot be called like a function.",
                 cudaErrorMissingConfiguration});
  }
  Kernel kernel{run, std::vector<std::uintptr_t>((closure_bytes + 7) / 8),
                function_at(EMU_CALLER).address, launch->cooperative};
  if (const auto problem = launch_problem(*launch, kernel_facts[kernel.address], max_threads)) {
    return fail(*problem);
  }
  work.is_kernel = true;
  work.grid = launch->grid;
  work.block = launch->block;
  work.dynamic_shared_bytes = launch->shared_bytes;
  check_size(work);
  std::memcpy(kernel.closure.data(), closure, closure_bytes);
  disarm_stray_pointers(kernel.closure);
  last_error().launch = cudaSuccess;
  if (!submit(launch->stream, work, [kernel](Task& task) { run_grid(kernel, task); })) {
    fail({"its stream does not exist", "Was it created, and not yet destroyed?",
          cudaErrorInvalidResourceHandle});
  }
}

cudaError_t cuemu::best_block_size(int* grid_size, int* block_size, size_t shared_bytes,
                                   int limit) {
  const ApiCall call("cudaOccupancyMaxPotentialBlockSize");
  const int largest = limit > 0 ? std::min<int>(limit, most_threads) : most_threads;
  int best = 0, blocks = 0;
  for (int warps = (largest + warp_size - 1) / warp_size; warps > 0; --warps) {
    const int threads = std::min<int>(largest, warps * warp_size);
    const int fitting = blocks_per_multiprocessor(threads, shared_bytes);
    if (fitting * threads <= blocks * best) continue;
    best = threads;
    blocks = fitting;
  }
  if (const cudaError_t status = call.give(block_size, best)) return status;
  return call.give(grid_size, blocks * multiprocessors);
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                          int block_size, size_t shared_bytes) {
  const ApiCall call;
  if (block_size <= 0) return call.invalid("a block needs at least one thread");
  const bool fits = shared_bytes <= kernel_facts[address_of(kernel)].dynamic_room();
  return call.give(blocks, fits ? blocks_per_multiprocessor(block_size, shared_bytes) : 0);
}

cudaError_t cudaFuncSetAttribute(const void* kernel, cudaFuncAttribute attribute, int value) {
  const ApiCall call;
  if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize) return cudaSuccess;
  if (value < 0 || static_cast<std::size_t>(value) > most_shared) {
    return call.invalid(fmt::format("a block has at most {} bytes of shared memory", most_shared));
  }
  kernel_facts[address_of(kernel)].dynamic_limit = value;
  return cudaSuccess;
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* kernel) {
  const ApiCall call;
  const KernelFacts& facts = kernel_facts[address_of(kernel)];
  return call.give(
      attributes,
      cudaFuncAttributes{.sharedSizeBytes = facts.static_shared,
                         .maxThreadsPerBlock = most_threads,
                         .numRegs = 32,  // the most that allows full occupancy
                         .ptxVersion = 90,
                         .binaryVersion = 90,
                         .maxDynamicSharedSizeBytes = static_cast<int>(facts.dynamic_room()),
                         .preferredShmemCarveout = cudaSharedmemCarveoutDefault});
}

cudaError_t cudaFuncSetCacheConfig(const void*, cudaFuncCache) {
  return cudaSuccess;
}

cudaError_t cudaFuncSetSharedMemConfig(const void*, cudaSharedMemConfig) {
  return cudaSuccess;
}
