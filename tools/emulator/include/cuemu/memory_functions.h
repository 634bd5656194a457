// Loads and stores with a cache hint, which changes no result, and the address space predicates.
#pragma once

#include <cuemu/function_kinds.h>
#include <vector_types.h>

namespace cuemu {

// Has `Type` for the types that one instruction moves.
template <typename T>
struct Word {};

#define CUEMU_WORD(T) \
  template <>         \
  struct Word<T> {    \
    using Type = T;   \
  };
#define CUEMU_WIDE_WORDS(T, vector) CUEMU_WORD(T) CUEMU_WORD(vector##2)
#define CUEMU_NARROW_WORDS(T, vector) CUEMU_WIDE_WORDS(T, vector) CUEMU_WORD(vector##4)

CUEMU_WORD(char)
CUEMU_WORD(long)
CUEMU_WORD(unsigned long)
CUEMU_NARROW_WORDS(signed char, char)
CUEMU_NARROW_WORDS(unsigned char, uchar)
CUEMU_NARROW_WORDS(short, short)
CUEMU_NARROW_WORDS(unsigned short, ushort)
CUEMU_NARROW_WORDS(int, int)
CUEMU_NARROW_WORDS(unsigned, uint)
CUEMU_NARROW_WORDS(float, float)
CUEMU_WIDE_WORDS(long long, longlong)
CUEMU_WIDE_WORDS(unsigned long long, ulonglong)
CUEMU_WIDE_WORDS(double, double)

}  // namespace cuemu

#define CUEMU_LOAD(name)                                              \
  template <typename T>                                               \
  CUEMU_DEVICE typename cuemu::Word<T>::Type name(const T* address) { \
    return *address;                                                  \
  }

#define CUEMU_STORE(name)                                                   \
  template <typename T>                                                     \
  CUEMU_DEVICE void name(T* address, typename cuemu::Word<T>::Type value) { \
    *address = value;                                                       \
  }

CUEMU_LOAD(__ldg)
CUEMU_LOAD(__ldca)
CUEMU_LOAD(__ldcg)
CUEMU_LOAD(__ldcs)
CUEMU_LOAD(__ldcv)
CUEMU_LOAD(__ldlu)
CUEMU_STORE(__stcg)
CUEMU_STORE(__stcs)
CUEMU_STORE(__stwb)
CUEMU_STORE(__stwt)

CUEMU_DEVICE unsigned __isShared(const void* address) {
  return cuemu::space_of(address) == cuemu::Space::shared;
}
CUEMU_DEVICE unsigned __isConstant(const void* address) {
  return cuemu::space_of(address) == cuemu::Space::constant;
}
CUEMU_DEVICE unsigned __isLocal(const void* address) {
  return cuemu::space_of(address) == cuemu::Space::local;
}
CUEMU_DEVICE unsigned __isGlobal(const void* address) {
  return !__isShared(address) && !__isConstant(address) && !__isLocal(address);
}

#undef CUEMU_STORE
#undef CUEMU_LOAD
#undef CUEMU_NARROW_WORDS
#undef CUEMU_WIDE_WORDS
#undef CUEMU_WORD
