#include "tools/emulator/runtime/api/errors.hpp"

#include <algorithm>
#include <list>
#include <utility>

#include "cuda_runtime_api.h"
#include "tools/emulator/runtime/api/streams.hpp"
#include "tools/emulator/runtime/memory/access.hpp"
#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/reports/process.hpp"
#include "tools/emulator/runtime/reports/source.hpp"
#include "tools/emulator/runtime/scheduler/scheduler.hpp"

namespace emu {

// All failures of one kind on one line.
struct Failure {
  Finding finding;
  std::size_t unread = 0;
};

namespace {

constexpr const char* unknown_error = "unrecognized error code";

struct ErrorText {
  const char *name, *text;
};

ErrorText text_of(cudaError_t error) {
  switch (error) {
#define CUEMU_ERROR(name, value, text) \
  case name:                           \
    return {#name, text};
#include "cuemu/error_codes.inc"
#undef CUEMU_ERROR
  }
  return {unknown_error, unknown_error};
}

thread_local LastError host_error;
Finding latest_failure;
std::list<Failure> failures;
std::list<Failure> forgotten;  // other host threads may still point to them

Failure& note_failure(const Finding& finding) {
  const auto found = std::find_if(failures.begin(), failures.end(), [&](const Failure& failure) {
    return failure.finding.kind == finding.kind && failure.finding.where == finding.where;
  });
  if (found != failures.end()) return *found;
  suspect(finding);
  return failures.emplace_back(Failure{finding});
}

void set_error(cudaError_t code, const Finding& finding, bool result_is_read) {
  latest_failure = finding;
  Failure& failure = note_failure(finding);
  LastError& last = last_error();
  last.code = code;
  if (result_is_read) return;
  // One look at the last error is enough for a line that has failed several times in a row.
  if (std::exchange(last.unread, &failure) != &failure) ++failure.unread;
}

cudaError_t read_error(bool clear) {
  const RuntimeLock lock;
  LastError& last = last_error();
  Failure* const failure = std::exchange(last.unread, nullptr);
  if (failure != nullptr && failure->unread != 0) --failure->unread;
  return clear ? std::exchange(last.code, cudaSuccess) : last.code;
}

}  // namespace

LastError& last_error() {
  return in_kernel() ? running.thread->last_error : host_error;
}

ApiCall::ApiCall(const char* name) : name_(name) {
  if (!in_kernel()) close_serial_work();
}

cudaError_t ApiCall::fail(cudaError_t code, Kind kind, const std::string& problem,
                          const std::string& detail) const {
  const Finding finding =
      finding_here(kind, fmt::format("{} failed: {}", name_, problem),
                   fmt::format("{}{}The call does nothing, and returns {}.", detail,
                               detail.empty() ? "" : " ", text_of(code).name));
  const auto& [file, line] = finding.where;
  set_error(code, finding,
            !discards_result(source_line(file, line - 1), source_line(file, line), name_));
  return code;
}

cudaError_t ApiCall::invalid(const std::string& problem, cudaError_t code) const {
  return fail(code, Kind::api_error, problem, "");
}

cudaError_t ApiCall::check_result(const void* result, std::size_t bytes) const {
  if (result == nullptr) return invalid("the pointer for its result is null");
  const Allocation* const holder = allocation_at(address_of(result));
  if (!in_kernel() && holder != nullptr && !holder->host_may_use()) {
    fatal(
        finding_here(Kind::device_pointer,
                     fmt::format("{} is to store its result in {}", name_,
                                 place_name(*holder, address_of(result), bytes)),
                     "The call runs on the host, so it needs the address of a host variable. Copy "
                     "the result to the device afterwards, with cudaMemcpy."));
  }
  check_access({address_of(result), bytes, 1, true});
  return cudaSuccess;
}

void fail_launch(cudaError_t code, Finding finding) {
  finding.detail += " The kernel never runs, and only cudaGetLastError() after the launch tells.";
  last_error().launch = code;
  // A full queue of child launches is something that right code can meet and recover from.
  if (in_harness_call() && finding.kind != Kind::launch_limit) report(finding);
  set_error(code, finding, false);
}

void report_unread_failures() {
  for (Failure& failure : failures) {
    if (std::exchange(failure.unread, 0) != 0) report_cause(failure.finding);
  }
}

void report_failures_as_errors() {
  for (const Failure& failure : failures) report_cause(failure.finding);
}

void forget_failures() {
  host_error = {};
  forgotten.splice(forgotten.end(), failures);
}

}  // namespace emu

void cuemu::end_with_failed_call() {
  const emu::RuntimeLock lock;
  emu::fatal(emu::latest_failure);
}

cudaError_t cuemu::launch_status() {
  // This launch has a result after all, which counts as read.
  return emu::last_error().launch == cudaSuccess ? cudaSuccess : emu::read_error(false);
}

cudaError_t cudaGetLastError() {
  return emu::read_error(true);
}

cudaError_t cudaPeekAtLastError() {
  return emu::read_error(false);
}

const char* cudaGetErrorName(cudaError_t error) {
  return emu::text_of(error).name;
}

const char* cudaGetErrorString(cudaError_t error) {
  return emu::text_of(error).text;
}
