// Barriers, fences, and the operations that the lanes of a warp do together.
#pragma once

#include <cuemu/function_kinds.h>

// ---- Blocks

CUEMU_DEVICE void __syncthreads() {
  cuemu::sync_threads();
}
CUEMU_DEVICE int __syncthreads_count(int predicate) {
  return cuemu::sync_threads(cuemu::Barrier::count, predicate);
}
CUEMU_DEVICE int __syncthreads_and(int predicate) {
  return cuemu::sync_threads(cuemu::Barrier::all, predicate);
}
CUEMU_DEVICE int __syncthreads_or(int predicate) {
  return cuemu::sync_threads(cuemu::Barrier::any, predicate);
}

CUEMU_DEVICE void __threadfence_block() {
  cuemu::fence(cuemu::Scope::block);
}
CUEMU_DEVICE void __threadfence() {
  cuemu::fence(cuemu::Scope::device);
}
CUEMU_DEVICE void __threadfence_system() {
  cuemu::fence(cuemu::Scope::system);
}

// ---- One thread

CUEMU_DEVICE void __nanosleep(unsigned /*nanoseconds*/) {
  cuemu::pause();
}
CUEMU_DEVICE long long clock64() {
  return cuemu::device_clock();
}
CUEMU_DEVICE void __trap() {
  cuemu::trap();
}
CUEMU_DEVICE void __brkpt() {
  cuemu::trap();
}

// ---- Warps

CUEMU_DEVICE unsigned __activemask() {
  return cuemu::active_mask();
}
CUEMU_DEVICE void __syncwarp(unsigned mask = 0xffffffff) {
  cuemu::sync_warp(mask);
}

#define CUEMU_VOTE(Result, name, kind)                                       \
  CUEMU_DEVICE Result name(unsigned mask, int predicate) {                   \
    return cuemu::collective(cuemu::Collective::kind, mask, predicate != 0); \
  }

CUEMU_VOTE(unsigned, __ballot_sync, ballot)
CUEMU_VOTE(int, __any_sync, any)
CUEMU_VOTE(int, __all_sync, all)
CUEMU_VOTE(int, __uni_sync, uniform)

#define CUEMU_REDUCE(T, name, kind)                                                        \
  CUEMU_DEVICE T name(unsigned mask, T value) {                                            \
    return cuemu::collective(cuemu::Collective::kind, mask, static_cast<unsigned>(value)); \
  }

CUEMU_REDUCE(int, __reduce_add_sync, add)
CUEMU_REDUCE(int, __reduce_min_sync, min_signed)
CUEMU_REDUCE(int, __reduce_max_sync, max_signed)
CUEMU_REDUCE(unsigned, __reduce_add_sync, add)
CUEMU_REDUCE(unsigned, __reduce_min_sync, min_unsigned)
CUEMU_REDUCE(unsigned, __reduce_max_sync, max_unsigned)
CUEMU_REDUCE(unsigned, __reduce_and_sync, bit_and)
CUEMU_REDUCE(unsigned, __reduce_or_sync, bit_or)
CUEMU_REDUCE(unsigned, __reduce_xor_sync, bit_xor)

#define CUEMU_SHUFFLE(T, name, kind, Operand)                                    \
  CUEMU_DEVICE T name(unsigned mask, T value, Operand operand, int width = 32) { \
    return cuemu::shuffle<T>(cuemu::Shuffle::kind, mask, value, operand, width); \
  }

#define CUEMU_EXCHANGES(T, Bits)                                                                   \
  CUEMU_SHUFFLE(T, __shfl_sync, index, int)                                                        \
  CUEMU_SHUFFLE(T, __shfl_up_sync, up, unsigned)                                                   \
  CUEMU_SHUFFLE(T, __shfl_down_sync, down, unsigned)                                               \
  CUEMU_SHUFFLE(T, __shfl_xor_sync, butterfly, int)                                                \
  CUEMU_DEVICE unsigned __match_any_sync(unsigned mask, T value) {                                 \
    return cuemu::collective(cuemu::Collective::match_any, mask, __builtin_bit_cast(Bits, value)); \
  }                                                                                                \
  CUEMU_DEVICE unsigned __match_all_sync(unsigned mask, T value, int* agree) {                     \
    unsigned lanes =                                                                               \
        cuemu::collective(cuemu::Collective::match_all, mask, __builtin_bit_cast(Bits, value));    \
    *agree = lanes != 0;                                                                           \
    return lanes;                                                                                  \
  }

CUEMU_EXCHANGES(int, unsigned)
CUEMU_EXCHANGES(unsigned, unsigned)
CUEMU_EXCHANGES(float, unsigned)
CUEMU_EXCHANGES(long, unsigned long long)
CUEMU_EXCHANGES(unsigned long, unsigned long long)
CUEMU_EXCHANGES(long long, unsigned long long)
CUEMU_EXCHANGES(unsigned long long, unsigned long long)
CUEMU_EXCHANGES(double, unsigned long long)

#undef CUEMU_EXCHANGES
#undef CUEMU_SHUFFLE
#undef CUEMU_REDUCE
#undef CUEMU_VOTE
