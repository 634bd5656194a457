// What exercise 03 must do. Every pointer is a device pointer, and n may be any size, even 0.
//
// Each function sets out[i] to the result of applying sine or cosine to in[i], `repeats` times
// over. With 3 repeats of sine that is sin(sin(sin(in[i]))), and with 0 it is in[i] itself. The
// inputs are any finite floats. For up to 100 repeats, each result is within 1e-6 of the exact one.
#pragma once

#include <cstddef>

extern "C" {

// Step 1. One kernel, which takes the flag as an argument.
void apply_with_flag(const float* in, float* out, std::size_t n, int repeats, bool use_sine);

// Step 2. The flag is a template parameter, so sine and cosine each have a kernel of their own.
void apply_templated(const float* in, float* out, std::size_t n, int repeats, bool use_sine);

// Step 3. Element i has its own flag, use_sine[i].
void apply_divergent(const float* in, float* out, std::size_t n, int repeats, const bool* use_sine);

// Step 4. The same, with the elements shared out so that the threads of most warps agree.
void apply_grouped(const float* in, float* out, std::size_t n, int repeats, const bool* use_sine);

// Step 5. As step 2, with something cheaper than sinf and cosf for most repeats. It does every
// repeat, even when the value has stopped changing.
void apply_fast(const float* in, float* out, std::size_t n, int repeats, bool use_sine);
}
