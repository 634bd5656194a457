// What exercise 09 must do. Every pointer is a device pointer, and n may be any size, even 0.
//
// Each function sets bins[v] to the number of the n bytes that have the value v. The bins hold
// rubbish at the start, and `bytes` may be any address.
#pragma once

#include <cstddef>
#include <cstdint>

constexpr int bin_count = 256;
using Count = unsigned long long;  // the 64-bit type that atomicAdd takes

extern "C" {

// Step 1. Counts with atomics on the bins themselves.
void histogram_global(const std::uint8_t* bytes, std::size_t n, Count* bins);

// Step 2. Each of many blocks counts in shared memory, and then adds to each bin at most once.
void histogram_private(const std::uint8_t* bytes, std::size_t n, Count* bins);

// Step 3. The same, with coalesced loads of 16 bytes, apart from a few at each end.
void histogram_wide(const std::uint8_t* bytes, std::size_t n, Count* bins);

// Step 4. The same, and no choice of bytes makes the counting run into bank conflicts.
void histogram_fast(const std::uint8_t* bytes, std::size_t n, Count* bins);
}
