// Conversions between numbers and the 16 bits of a half. tools/emulator/library defines them.
#pragma once

#include <cuemu/function_kinds.h>

namespace cuemu {
enum class Rounding { nearest, towards_zero, up, down };
}

CUEMU_COMPILED __host__ __device__ unsigned short cuemu_to_half(double value,
                                                                cuemu::Rounding rounding);
CUEMU_COMPILED __host__ __device__ float cuemu_from_half(unsigned short bits);
