// Exercise 12: scan and compaction.
#include "scan.hpp"

#include "common/check.hpp"

constexpr int warp_size = 32;
constexpr int block_size = 256;
constexpr int warps_per_block = block_size / warp_size;
constexpr unsigned all_lanes = 0xffffffff;

unsigned blocks_to_cover(std::size_t n, std::size_t per_block) {
  return static_cast<unsigned>((n + per_block - 1) / per_block);
}

__device__ std::size_t thread_index() {
  return std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

__device__ int lane() {
  return threadIdx.x % warp_size;
}

__device__ int warp() {
  return threadIdx.x / warp_size;
}

// Step 1: a warp.

// All lanes call this. Each gets the sum of its own value and those of the lanes below it.
template <typename T>
__device__ T warp_scan(T value) {
  for (int distance = 1; distance < warp_size; distance *= 2) {
    const T below = __shfl_up_sync(all_lanes, value, distance);
    if (lane() >= distance) value += below;  // the others were handed their own value back
  }
  return value;
}

__global__ void warps_kernel(const unsigned* in, unsigned* out, std::size_t n) {
  const std::size_t i = thread_index();
  const unsigned sum = warp_scan(i < n ? in[i] : 0);  // spare lanes take part, with a 0
  if (i < n) out[i] = sum;
}

void scan_warps(const unsigned* in, unsigned* out, std::size_t n) {
  if (n == 0) return;  // a grid of no blocks is an error
  warps_kernel<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n);
  CUDA_CHECK(cudaGetLastError());
}

// Step 2: a block.

// All threads of the block call this, and the last lane of each warp brings that warp's total.
// Each gets the sum of the totals of the warps before its own.
__device__ unsigned sum_of_earlier_warps(unsigned warp_total) {
  __shared__ unsigned totals[warps_per_block];
  if (lane() == warp_size - 1) totals[warp()] = warp_total;
  __syncthreads();  // all totals are written before any is read
  unsigned sum = 0;
  for (int earlier = 0; earlier < warp(); ++earlier) sum += totals[earlier];
  return sum;
}

// Step 3 also wants the total of each block, and passes an array for them.
__global__ void blocks_kernel(const unsigned* in, unsigned* out, std::size_t n,
                              unsigned* block_totals) {
  const std::size_t i = thread_index();
  const unsigned in_warp = warp_scan(i < n ? in[i] : 0);
  const unsigned in_block = sum_of_earlier_warps(in_warp) + in_warp;
  if (i < n) out[i] = in_block;
  if (block_totals != nullptr && threadIdx.x == block_size - 1) block_totals[blockIdx.x] = in_block;
}

void scan_blocks(const unsigned* in, unsigned* out, std::size_t n) {
  if (n == 0) return;
  blocks_kernel<<<blocks_to_cover(n, block_size), block_size>>>(in, out, n, nullptr);
  CUDA_CHECK(cudaGetLastError());
}

// Step 3: the grid.

__global__ void add_earlier_blocks(unsigned* out, std::size_t n, const unsigned* scanned_totals) {
  const std::size_t i = thread_index();
  if (i < n && blockIdx.x > 0) out[i] += scanned_totals[blockIdx.x - 1];
}

// Blocks cannot meet at a barrier, but the end of a kernel is as good: the next one waits for it.
void scan_in_levels(const unsigned* in, unsigned* out, std::size_t n, unsigned* totals) {
  const unsigned blocks = blocks_to_cover(n, block_size);
  blocks_kernel<<<blocks, block_size>>>(in, out, n, totals);
  CUDA_CHECK(cudaGetLastError());
  if (blocks == 1) return;
  // Scanning the totals is the same problem, 256 times smaller. Its own totals go behind them.
  scan_in_levels(totals, totals, blocks, totals + blocks);
  add_earlier_blocks<<<blocks, block_size>>>(out, n, totals);
  CUDA_CHECK(cudaGetLastError());
}

void scan_grid(const unsigned* in, unsigned* out, std::size_t n, Word* workspace) {
  if (n > 0) scan_in_levels(in, out, n, reinterpret_cast<unsigned*>(workspace));
}

// Step 4: one pass.

// A block takes a tile, and each of its warps takes 32 rows of 32 neighbouring elements. Tiles are
// large so that there are few of them to look back over.
constexpr int rows = 32;
constexpr int tile_size = rows * block_size;

// workspace[0] hands out the tiles, and workspace[1 + t] is the status of tile t: 0 at first, and
// then a sum with one of these flags. They share a word, so nobody can see a flag before its sum.
constexpr Word own_flag = Word{1} << 62;      // the sum is of this tile alone
constexpr Word running_flag = Word{1} << 63;  // the sum is of this tile and all before it
constexpr Word sum_bits = own_flag - 1;

// Clears the workspace, and returns the number of tiles.
unsigned prepare_tiles(std::size_t n, Word* workspace) {
  const unsigned tiles = blocks_to_cover(n, tile_size);
  CUDA_CHECK(cudaMemset(workspace, 0, (1 + tiles) * sizeof(Word)));
  return tiles;
}

// Blocks start in any order. With tickets, each earlier tile has a block that is running or done,
// so it is safe to wait for it.
__device__ int take_tile(Word* workspace) {
  __shared__ int tile;
  if (threadIdx.x == 0) tile = atomicAdd(&workspace[0], 1);
  __syncthreads();  // drawn before it is read
  return tile;
}

// Loads this thread's element of each row, and returns the index of the first.
__device__ std::size_t load_rows(const unsigned* in, std::size_t n, int tile, unsigned* values) {
  const std::size_t first = std::size_t(tile) * tile_size + warp() * rows * warp_size + lane();
  for (int row = 0; row < rows; ++row) {
    const std::size_t i = first + row * warp_size;
    values[row] = i < n ? in[i] : 0;
  }
  return first;
}

template <typename T>
__device__ T from_last_lane(T value) {
  return __shfl_sync(all_lanes, value, warp_size - 1);
}

// One warp calls this. It publishes the tile's total, and returns the sum of all earlier tiles.
__device__ Word look_back(Word* status, int tile, unsigned total) {
  // At once, so that later tiles need not wait for this one's own look-back.
  if (lane() == 0) atomicExch(&status[tile], own_flag | total);

  Word before = 0;
  unsigned running = 0;  // the lanes that have found a running sum
  for (int other = tile - 1 - lane(); running == 0; other -= warp_size) {
    Word word = other < 0 ? running_flag : 0;  // before the first tile, the running sum is 0
    while (word == 0) word = atomicAdd(&status[other], 0);
    running = __ballot_sync(all_lanes, (word & running_flag) != 0);
    // The nearest running sum already covers all the tiles behind it.
    const bool needed = running == 0 || lane() < __ffs(running);
    before += from_last_lane(warp_scan(needed ? word & sum_bits : 0));
  }

  if (lane() == 0) atomicExch(&status[tile], running_flag | (before + total));
  return before;
}

// All threads of the block call this. Each gets the sum of `own` over the grid's earlier warps.
__device__ Word sum_before_warp(unsigned own, int tile, Word* workspace) {
  __shared__ Word before_tile;
  const unsigned warp_total = from_last_lane(warp_scan(own));
  const unsigned in_tile = sum_of_earlier_warps(warp_total);
  if (warp() == warps_per_block - 1) {  // the one that knows the total of the tile
    const Word before = look_back(workspace + 1, tile, in_tile + warp_total);
    if (lane() == 0) before_tile = before;
  }
  __syncthreads();  // found before it is read
  return before_tile + in_tile;
}

// The bounds ask the compiler to leave registers for four blocks on a multiprocessor, so that some
// can load while others look back.
__global__ void __launch_bounds__(block_size, 4)
    one_pass_kernel(const unsigned* in, unsigned* out, std::size_t n, Word* workspace) {
  const int tile = take_tile(workspace);
  unsigned values[rows];  // they wait in registers, so they are read only once
  const std::size_t first = load_rows(in, n, tile, values);

  unsigned own = 0;
  for (const unsigned value : values) own += value;
  unsigned carry = sum_before_warp(own, tile, workspace);

  for (int row = 0; row < rows; ++row) {
    const std::size_t i = first + row * warp_size;
    const unsigned sum = carry + warp_scan(values[row]);
    if (i < n) out[i] = sum;
    carry = from_last_lane(sum);
  }
}

void scan_one_pass(const unsigned* in, unsigned* out, std::size_t n, Word* workspace) {
  if (n == 0) return;
  const unsigned tiles = prepare_tiles(n, workspace);
  one_pass_kernel<<<tiles, block_size>>>(in, out, n, workspace);
  CUDA_CHECK(cudaGetLastError());
}

// Step 5: compaction.

__global__ void compact_kernel(const unsigned* in, unsigned* out, std::size_t n, unsigned limit,
                               Word* workspace) {
  const int tile = take_tile(workspace);
  unsigned values[rows];
  load_rows(in, n, tile, values);  // past the end it loads 0, which is above no limit

  unsigned kept = 0;
  for (const unsigned value : values) kept += value > limit;
  unsigned* next = out + sum_before_warp(kept, tile, workspace);

  // To scan a row of 0s and 1s, a ballot is enough: count the 1s below your own lane.
  const unsigned lanes_below = (1u << lane()) - 1;
  for (const unsigned value : values) {
    const unsigned keepers = __ballot_sync(all_lanes, value > limit);
    if (value > limit) next[__popc(keepers & lanes_below)] = value;
    next += __popc(keepers);
  }
}

std::size_t compact(const unsigned* in, unsigned* out, std::size_t n, unsigned limit,
                    Word* workspace) {
  if (n == 0) return 0;
  const unsigned tiles = prepare_tiles(n, workspace);
  compact_kernel<<<tiles, block_size>>>(in, out, n, limit, workspace);
  CUDA_CHECK(cudaGetLastError());
  // The running sum of the last tile counts all that were kept.
  Word last = 0;
  CUDA_CHECK(cudaMemcpy(&last, workspace + tiles, sizeof last, cudaMemcpyDeviceToHost));
  return last & sum_bits;
}
