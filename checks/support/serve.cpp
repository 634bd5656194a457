// The process that runs the student's code. It decides nothing: it moves data and reports.
#include <dlfcn.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "checks/support/request.hpp"
#include "checks/support/step.hpp"
#include "tools/base/confine.hpp"
#include "tools/emulator/report/control.hpp"
#include "tools/emulator/report/report.hpp"

namespace check {
namespace {

using base::Kind;

int report_fd = -1;
void* library = nullptr;

[[noreturn]] void give_up(Kind kind, const std::string& message, const std::string& detail) {
  const std::string record =
      emu::to_record(base::Finding{.kind = kind, .message = message, .detail = detail});
  std::fflush(nullptr);
  _exit(write(report_fd, record.data(), record.size()) > 0 ? 1 : 2);
}

// Both back ends' runtimes come with the student's library, and have the same ABI.
template <typename Signature>
Signature* runtime(const char* name) {
  void* function = dlsym(library, name);
  if (function == nullptr) give_up(Kind::unsupported, fmt::format("no {} was loaded", name), "");
  return reinterpret_cast<Signature*>(function);
}

#define EMULATOR(function) runtime<decltype(function)>(#function)

std::string describe(int status) {
  return fmt::format("{} ({})", runtime<const char*(int)>("cudaGetErrorName")(status),
                     runtime<const char*(int)>("cudaGetErrorString")(status));
}

// For our own calls, whose failure is not the student's fault.
template <typename... Arguments>
void cuda(const char* name, Arguments... arguments) {
  const int status = runtime<int(Arguments...)>(name)(arguments...);
  if (status == 0) return;
  give_up(Kind::unsupported, fmt::format("the checker's own {} failed", name), describe(status));
}

constexpr int host_to_device = 1;
constexpr int device_to_host = 2;

std::byte* place(const Allocation& allocation) {
  void* start = nullptr;
  if (allocation.space == Space::device) {
    cuda("cudaMalloc", &start, allocation.total);
    cuda("cudaMemcpy", start, allocation.image, allocation.total, host_to_device);
  } else {
    if (allocation.space == Space::pinned) {
      cuda("cudaMallocHost", &start, allocation.total);
    } else {
      start = std::malloc(allocation.total);
    }
    std::memcpy(start, allocation.image, allocation.total);
  }
  auto* bytes = static_cast<std::byte*>(start);
  if (!on_gpu() && allocation.space != Space::host && allocation.total > 0) {
    EMULATOR(cuemu_name_buffer)
    (bytes + allocation.lead, allocation.name.data(), allocation.element_bytes);
    if (allocation.space == Space::device) {
      EMULATOR(cuemu_mark_unset)(start, allocation.unset ? allocation.total : allocation.lead);
    }
  }
  return bytes;
}

// Host memory is read before anything waits for the device, as the function's caller might do.
void fetch_from_host(const Allocation& allocation, const std::byte* start) {
  if (allocation.space == Space::device) return;
  if (!on_gpu() && allocation.space == Space::pinned && allocation.unset) {
    EMULATOR(cuemu_host_reads)(start, allocation.total);
  }
  std::memcpy(allocation.image, start, allocation.total);
}

void release(const Allocation& allocation, std::byte* start) {
  if (allocation.space == Space::host) return std::free(start);
  if (allocation.space == Space::pinned) return cuda("cudaFreeHost", start);
  const auto copy = runtime<int(void*, const void*, std::size_t, int)>("cudaMemcpy");
  if (copy(allocation.image, start, allocation.total, device_to_host) != 0 ||
      runtime<int(void*)>("cudaFree")(start) != 0) {
    give_up(Kind::invalid_free, fmt::format("{} is gone after the call", allocation.name.data()),
            "The buffers belong to the caller: do not free them, or reset the device.");
  }
}

void begin_call(const TrialOptions& options) {
  // A profiled step takes about five times as long.
  const std::uint64_t step_limit = options.step_limit / (options.profile ? 5 : 1);
  EMULATOR(cuemu_begin_call)(options.profile, step_limit, options.blocks_in_series);
}

void finish_device_work() {
  if (!on_gpu()) EMULATOR(cuemu_end_call)();
  const int launch = runtime<int()>("cudaGetLastError")();
  const int work = runtime<int()>("cudaDeviceSynchronize")();
  if (work != 0) {
    give_up(Kind::crash, "a kernel failed with " + describe(work),
            "The emulator (--backend cpu) or compute-sanitizer (--sanitize) can name the line.");
  }
  if (launch != 0) {
    give_up(Kind::api_error, "a launch or a CUDA call failed with " + describe(launch),
            "Wrap each call in CUDA_CHECK, and check cudaGetLastError() after each launch.");
  }
}

void limit_cpu_time(int seconds) {
  const itimerval timer{.it_value = {.tv_sec = seconds}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

void carry_out(Request& request) {
  void* function = dlsym(library, request.function.data());
  if (function == nullptr) {
    give_up(Kind::missing_function, fmt::format("{} is not defined", request.function.data()),
            "Include the exercise's header, and give the function exactly the name and the "
            "parameters that it has there.");
  }
  const auto allocations = std::span(request.allocations).first(request.allocation_count);
  std::vector<std::byte*> starts;
  for (const Allocation& allocation : allocations) starts.push_back(place(allocation));
  cuda("cudaDeviceSynchronize");
  for (Value& argument : request.arguments) {
    if (argument.allocation < 0) continue;
    const void* address = starts[argument.allocation] + allocations[argument.allocation].lead;
    std::memcpy(argument.bytes.data(), static_cast<const void*>(&address), sizeof address);
  }

  if (!on_gpu()) begin_call(request.options);
  try {
    request.invoke(function, request.arguments.data(), request.result);
  } catch (const std::exception& error) {
    give_up(Kind::crash, fmt::format("{} threw an exception", request.function.data()),
            error.what());
  }
  for (std::size_t i = 0; i < starts.size(); ++i) fetch_from_host(allocations[i], starts[i]);
  finish_device_work();
  for (std::size_t i = 0; i < starts.size(); ++i) release(allocations[i], starts[i]);
}

void load_library(const Machine& machine) {
  if (machine.devices > 0) setenv("CUEMU_DEVICES", std::to_string(machine.devices).c_str(), 1);
  if (machine.mebibytes > 0) {
    setenv("CUEMU_MAX_MEMORY", std::to_string(machine.mebibytes).c_str(), 1);
  }
  setenv("CUEMU_REPORT", fmt::format("/proc/self/fd/{}", report_fd).c_str(), 1);
  base::confine_if_asked(on_gpu());
  library = dlopen(settings().library.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) give_up(Kind::unsupported, "the code could not be loaded", dlerror());
  if (on_gpu()) return;
  static const auto report_timeout = EMULATOR(cuemu_report_timeout);
  struct sigaction action{};
  action.sa_handler = [](int) { report_timeout(); };
  sigaction(SIGPROF, &action, nullptr);
}

}  // namespace

void serve(Request& request, int commands, int replies, int report) {
  report_fd = report;
  std::setvbuf(stdout, nullptr, _IOLBF, 0);  // so that what was printed survives a crash
  for (char token = 0; read(commands, &token, 1) == 1;) {
    limit_cpu_time(cpu_seconds_per_call);
    if (library == nullptr) load_library(request.machine);
    carry_out(request);
    std::fflush(nullptr);
    if (write(replies, &token, 1) != 1) break;
  }
  _exit(0);
}

}  // namespace check
