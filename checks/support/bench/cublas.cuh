// cuBLAS, as a peer. The benchmark that uses it must include <cublas_v2.h> itself, to be linked.
#pragma once

#include <cublas_v2.h>

#include "checks/support/bench/table.hpp"

namespace bench {

inline void require_cublas(cublasStatus_t status) {
  require(status == CUBLAS_STATUS_SUCCESS, cublasGetStatusString(status));
}

// Made by the first run, which is a warm-up. It multiplies floats as floats, not as TF32.
inline cublasHandle_t cublas() {
  static cublasHandle_t handle = nullptr;
  if (handle == nullptr) require_cublas(cublasCreate(&handle));
  return handle;
}

}  // namespace bench
