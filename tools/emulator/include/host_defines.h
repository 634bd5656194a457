// CUDA's qualifiers.
#pragma once

#if defined(CUEMU_KEEP_QUALIFIERS)
// They pass through the preprocessor, for the rewrite to read.
#define __host__ __host__
#define __device__ __device__
#define __global__ __global__
#define __shared__ __shared__
#define __constant__ __constant__
#define __managed__ __managed__
#define __launch_bounds__(...) __launch_bounds__(__VA_ARGS__)
#elif defined(CUEMU_EDITOR)
// See cuemu/editor.h. A __shared__ variable outlives its scope and may be extern, like this one.
#define __host__
#define __device__
#define __global__ __attribute__((global))
#define __shared__ thread_local
#define __constant__
#define __managed__
#define __noinline__
#define __launch_bounds__(...)
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __launch_bounds__(...)
#endif

#define __forceinline__ inline
#define __inline_hint__
#define __grid_constant__
#define __maxnreg__(count)
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
