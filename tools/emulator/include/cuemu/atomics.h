// The atomic functions, for the types and scopes that CUDA has.
#pragma once

#include <cuemu/function_kinds.h>

#define CUEMU_IN_EVERY_SCOPE(DEFINE, name, ...) \
  DEFINE(name, device, __VA_ARGS__)             \
  DEFINE(name##_block, block, __VA_ARGS__)      \
  DEFINE(name##_system, system, __VA_ARGS__)

#define CUEMU_UPDATE(name, scope, operation, T)                                                \
  CUEMU_DEVICE T name(T* address, T value) {                                                   \
    return cuemu::atomic<T>(address, cuemu::Atomic::operation, value, 0, cuemu::Scope::scope); \
  }

#define CUEMU_COMPARE_EXCHANGE(name, scope, T)                                         \
  CUEMU_DEVICE T name(T* address, T expected, T value) {                               \
    return cuemu::atomic<T>(address, cuemu::Atomic::compare_exchange, value, expected, \
                            cuemu::Scope::scope);                                      \
  }

#define CUEMU_ATOMIC(name, operation, T) CUEMU_IN_EVERY_SCOPE(CUEMU_UPDATE, name, operation, T)

#define CUEMU_INTEGER_ATOMICS(T)      \
  CUEMU_ATOMIC(atomicMin, min, T)     \
  CUEMU_ATOMIC(atomicMax, max, T)     \
  CUEMU_ATOMIC(atomicAnd, bit_and, T) \
  CUEMU_ATOMIC(atomicOr, bit_or, T)   \
  CUEMU_ATOMIC(atomicXor, bit_xor, T)

#define CUEMU_WORD_ATOMICS(T)           \
  CUEMU_INTEGER_ATOMICS(T)              \
  CUEMU_ATOMIC(atomicAdd, add, T)       \
  CUEMU_ATOMIC(atomicExch, exchange, T) \
  CUEMU_IN_EVERY_SCOPE(CUEMU_COMPARE_EXCHANGE, atomicCAS, T)

CUEMU_WORD_ATOMICS(int)
CUEMU_WORD_ATOMICS(unsigned)
CUEMU_WORD_ATOMICS(unsigned long long)
CUEMU_INTEGER_ATOMICS(long long)
CUEMU_ATOMIC(atomicSub, subtract, int)
CUEMU_ATOMIC(atomicSub, subtract, unsigned)
CUEMU_ATOMIC(atomicInc, increment, unsigned)
CUEMU_ATOMIC(atomicDec, decrement, unsigned)
CUEMU_ATOMIC(atomicAdd, add, float)
CUEMU_ATOMIC(atomicAdd, add, double)
CUEMU_ATOMIC(atomicExch, exchange, float)
CUEMU_COMPARE_EXCHANGE(atomicCAS, device, unsigned short)

#undef CUEMU_WORD_ATOMICS
#undef CUEMU_INTEGER_ATOMICS
#undef CUEMU_ATOMIC
#undef CUEMU_COMPARE_EXCHANGE
#undef CUEMU_UPDATE
#undef CUEMU_IN_EVERY_SCOPE
