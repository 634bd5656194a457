#include "tools/emulator/runtime/reports/timing.hpp"

#include <sys/time.h>

#include <chrono>
#include <ctime>
#include <optional>
#include <utility>

#include "tools/emulator/runtime/api/streams.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"

namespace emu {
namespace {

Time last_reading = never;
std::optional<Finding> early_reading;

void note_reading() {
  const RuntimeLock lock;
  if (caller.side != Side::host) return;
  const Work* const work = unfinished_kernel(std::exchange(last_reading, order.now()));
  if (work != nullptr && !early_reading) {
    early_reading = finding_here(
        Kind::timing, fmt::format("the clock is read before {} has finished", work->name),
        "A launch returns at once, so this times the launch and not the kernel. Call "
        "cudaDeviceSynchronize first, or time with events.");
    add_related(*early_reading, work->stack, "launched here");
  }
  // A program that reads the clock again after waiting may want both times.
  if (early_reading && unfinished_kernel(0) == nullptr) early_reading->severity = Severity::remark;
}

}  // namespace

void note_event_timing() {
  if (early_reading) early_reading->severity = Severity::remark;
}

void report_timing() {
  last_reading = never;
  if (const auto finding = std::exchange(early_reading, std::nullopt)) report(*finding);
}

EMU_EXPORT std::clock_t __wrap_clock() {
  if (in_kernel()) return cuemu::device_clock();
  note_reading();
  return std::clock();
}

EMU_EXPORT int __wrap_clock_gettime(clockid_t clock, timespec* time) {
  note_reading();
  return clock_gettime(clock, time);
}

EMU_EXPORT int __wrap_gettimeofday(timeval* time, void* zone) {
  note_reading();
  return gettimeofday(time, zone);
}

// Their time points are returned as a count of nanoseconds is.
EMU_EXPORT std::int64_t __wrap__ZNSt6chrono3_V212steady_clock3nowEv() {
  note_reading();
  return std::chrono::steady_clock::now().time_since_epoch().count();
}

EMU_EXPORT std::int64_t __wrap__ZNSt6chrono3_V212system_clock3nowEv() {
  note_reading();
  return std::chrono::system_clock::now().time_since_epoch().count();
}

}  // namespace emu
