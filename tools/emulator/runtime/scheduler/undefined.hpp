// A shuffle from a lane that takes no part gives an undefined value. Right code often fetches one
// and drops it, so it is an error only when the value, or a sum with it, is stored.
//
// Such a shuffle gives a value that stays recognisable: a marked NaN, or a large odd integer.
#pragma once

#include <type_traits>

#include "tools/emulator/runtime/scheduler/scheduler.hpp"

namespace emu {

enum class Number { integer, binary32, binary64 };

template <typename T>
inline constexpr Number number_type = std::is_integral_v<T> ? Number::integer
                                      : sizeof(T) == 4      ? Number::binary32
                                                            : Number::binary64;

// Corrects the results of a shuffle among `lanes`, and tracks which threads hold such values.
void shuffle_undefined(Warp& warp, Lanes lanes, Number type);

// For a value that the running thread has stored.
void check_for_undefined(const void* stored, std::size_t bytes);

void forget_undefined();

}  // namespace emu
