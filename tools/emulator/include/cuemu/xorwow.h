// Marsaglia's xorwow generator, without its counter: a linear map of 160 bits.
#pragma once

#include <cuemu/function_kinds.h>

namespace cuemu {

struct Xorshift {
  unsigned words[5];

  CUEMU_HOST_DEVICE unsigned next() {
    const unsigned oldest = words[0] ^ words[0] >> 2, newest = words[4];
    words[0] = words[1];
    words[1] = words[2];
    words[2] = words[3];
    words[3] = newest;
    return words[4] = newest ^ newest << 4 ^ oldest ^ oldest << 1;
  }
};

}  // namespace cuemu

// The state after `sequences` times 2^67, and `steps`, calls of next().
CUEMU_COMPILED __host__ __device__ cuemu::Xorshift cuemu_skip_ahead(cuemu::Xorshift state,
                                                                    unsigned long long sequences,
                                                                    unsigned long long steps);
