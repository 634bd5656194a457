// The category of CUDA's error codes, for thrust::system_error.
#pragma once

#include <thrust/detail/config.h>

#include <string>

#include <cuda_runtime_api.h>
#include <thrust/system/error_code.h>

THRUST_NAMESPACE_BEGIN
namespace system {

inline const error_category& cuda_category() {
  static const struct : error_category {
    const char* name() const override { return "cuda"; }
    std::string message(int code) const override {
      const auto error = static_cast<cudaError_t>(code);
      return std::string(cudaGetErrorName(error)) + ": " + cudaGetErrorString(error);
    }
  } category{};
  return category;
}

}  // namespace system

using system::cuda_category;

THRUST_NAMESPACE_END
