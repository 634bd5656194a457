// NVTX's plain marks and ranges. With no profiler attached they do nothing.
#pragma once

#include <stdint.h>

using nvtxRangeId_t = uint64_t;

#define NVTX_NO_PUSH_POP_TRACKING (-2)

inline void nvtxMarkA(const char* /*message*/) {}
inline int nvtxRangePushA(const char* /*message*/) {
  return NVTX_NO_PUSH_POP_TRACKING;
}
inline int nvtxRangePop() {
  return NVTX_NO_PUSH_POP_TRACKING;
}
inline nvtxRangeId_t nvtxRangeStartA(const char* /*message*/) {
  return 0;
}
inline void nvtxRangeEnd(nvtxRangeId_t /*range*/) {}

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
