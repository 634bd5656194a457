// Failed calls and launches. One that the program notices is its own affair; one that it never
// looks at is a finding.
#pragma once

#include <string>

#include "driver_types.h"
#include "tools/base/finding.hpp"
#include "tools/emulator/runtime/running.hpp"

namespace emu {

struct Failure;

// Each host thread has one, and each CUDA thread.
struct LastError {
  cudaError_t code = cudaSuccess;
  cudaError_t launch = cudaSuccess;  // of the latest launch
  Failure* unread = nullptr;
};
LastError& last_error();

// Lives for the length of one API call.
class ApiCall {
 public:
  explicit ApiCall(const char* name = __builtin_FUNCTION());

  const char* name() const { return name_; }

  // These set the last error, and return the code. `problem` follows "NAME failed: ".
  cudaError_t fail(cudaError_t code, base::Kind kind, const std::string& problem,
                   const std::string& detail) const;
  cudaError_t invalid(const std::string& problem, cudaError_t code = cudaErrorInvalidValue) const;

  // Stores a result for the caller, who may have passed a bad pointer.
  template <typename T, typename Value>
  cudaError_t give(T* result, const Value& value) const {
    const cudaError_t status = check_result(static_cast<const void*>(result), sizeof(T));
    if (status == cudaSuccess) *result = value;
    return status;
  }

 private:
  cudaError_t check_result(const void* result, std::size_t bytes) const;

  RuntimeLock lock_;
  const char* name_;
};

// For a launch, which has no result. `finding` says why.
void fail_launch(cudaError_t code, base::Finding finding);

void report_unread_failures();
// The program gave up, so those that it read are errors too.
void report_failures_as_errors();
void forget_failures();

}  // namespace emu
