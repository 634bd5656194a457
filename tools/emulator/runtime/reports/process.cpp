#include "tools/emulator/runtime/reports/process.hpp"

#include <unistd.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "tools/emulator/runtime/api/streams.hpp"
#include "tools/emulator/runtime/memory/access_findings.hpp"
#include "tools/emulator/runtime/memory/leaks.hpp"
#include "tools/emulator/runtime/reports/crashes.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/reports/timing.hpp"
#include "tools/emulator/runtime/scheduler/limits.hpp"
#include "tools/emulator/runtime/scheduler/output.hpp"
#include "tools/emulator/runtime/scheduler/undefined.hpp"
#include "tools/emulator/runtime/settings.hpp"

#pragma GCC visibility push(default)
#include "tools/emulator/report/control.hpp"
#pragma GCC visibility pop

namespace emu {
namespace {

bool started = false;
bool has_harness = false, in_call = false;
bool exit_was_called = false;
std::uint64_t serial_before_call = 0;

void finish_program(int status, void*) {
  const RuntimeLock lock;
  if (has_harness) return;
  report_unread_failures();
  report_timing();
  // A program that gives up has other worries than tidiness.
  if (status == 0) {
    if (const Work* const work = unfinished_kernel(0)) {
      report(finding_at(work->stack, Kind::not_waited,
                        fmt::format("the program ends before {} has finished", work->name),
                        "A launch returns at once, so the kernel's results, output and errors are "
                        "lost. Call cudaDeviceSynchronize before the end."));
    }
    if (!exit_was_called) report_leaks_at_exit();
  }
  if (status != 0 || outcome() != base::Outcome::passed) report_suspicions();
  write_trace();
  if (outcome() == base::Outcome::passed) return;
  std::fflush(nullptr);
  _exit(static_cast<int>(outcome()));
}

void wait_for_all_devices() {
  for (std::uint64_t number = 0; number < settings().devices.value; ++number) {
    wait_for_device(static_cast<int>(number));
  }
}

}  // namespace

void start_module(Pc inside) {
  const RuntimeLock lock;
  add_user_module(inside);
  if (std::exchange(started, true)) return;
  running.profiling = settings().profile.value != 0;
  catch_crashes();
  // Registered between the runtime's constructors and the program's, so it runs between their
  // destructors.
  on_exit(finish_program, nullptr);
}

bool in_harness_call() {
  return in_call;
}

EMU_EXPORT void __wrap_exit(int status) {
  exit_was_called = true;
  if (in_call) {
    const RuntimeLock lock;
    report_failures_as_errors();
    // Giving up after a failure is no second mistake.
    if (status != 0 && outcome() != base::Outcome::passed) end_process();
    fatal(finding_here(Kind::early_exit, fmt::format("the code calls exit({})", status),
                       "That ends the whole program before the function has returned its result."));
  }
  std::exit(status);
}

EMU_EXPORT int __wrap_printf(const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  if (caller.side == Side::host) check_printed_values(format, arguments);
  const int result =
      cuemu::in_device_code() ? device_printf(format, arguments) : std::vprintf(format, arguments);
  va_end(arguments);
  return result;
}

}  // namespace emu

using namespace emu;

void cuemu_name_buffer(const void* first, const char* name, std::size_t element_bytes) {
  const RuntimeLock lock;
  Allocation* const allocation = allocation_at(address_of(first));
  if (allocation == nullptr || !allocation->holds(address_of(first), 0)) return;
  allocation->first = address_of(first);
  allocation->name = name;
  allocation->element_bytes = element_bytes;
  allocation->named_by_harness = true;
}

void cuemu_mark_unset(const void* first, std::size_t bytes) {
  const RuntimeLock lock;
  Allocation* const allocation = allocation_at(address_of(first));
  if (allocation == nullptr || allocation->freed || !allocation->holds(address_of(first), bytes)) {
    return;
  }
  allocation->written.assign(address_of(first) - allocation->base, bytes, false);
}

void cuemu_host_reads(const void* first, std::size_t bytes) {
  const RuntimeLock lock;
  const Allocation* const allocation = allocation_at(address_of(first));
  if (allocation == nullptr || allocation->freed || !allocation->holds(address_of(first), bytes)) {
    return;
  }
  const Conflict conflict =
      allocation->shadow.peek(order, address_of(first) - allocation->base, bytes, false);
  if (conflict) found_unfinished_work(*allocation, {address_of(first), bytes, 1, false}, conflict);
}

void cuemu_begin_call(bool profile, std::uint64_t step_limit, bool blocks_in_series) {
  const ApiCall call;
  wait_for_all_devices();
  has_harness = in_call = true;
  running.profiling = profile;
  running.blocks_in_series = blocks_in_series;
  serial_before_call = latest_serial();
  forget_findings();
  forget_failures();
  forget_races();
  forget_unset_reads();
  forget_undefined();
  start_trace();
  limit_call(step_limit);
}

void cuemu_end_call() {
  const ApiCall call;
  wait_for_all_devices();
  limit_call(0);
  report_unread_failures();
  report_timing();
  report_leaks_of_call(serial_before_call);
  report_suspicions();
  write_trace();
  std::fflush(stdout);
  in_call = false;
}

void cuemu_report_timeout() {
  found_endless_loop(interrupted_stack(), "The time for the call has run out");
}
