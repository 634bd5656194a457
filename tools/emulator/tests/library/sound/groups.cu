// Cooperative groups, libcu++'s atomics and halves between threads. A line sums up one family.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_fp16.h>
#include <cuda/atomic>

#include "digest.cuh"

namespace cg = cooperative_groups;

constexpr int blocks = 2, threads = 64;
const char* const names[] = {
    "ranks",        "tile shuffles",     "tile votes",          "tile sums",
    "nested tiles", "binary partitions", "labelled partitions", "halves",
    "grid"};
constexpr int families = sizeof names / sizeof *names;

__managed__ Digest digests[blocks * threads][families];
__managed__ int ranks[blocks * threads];

template <typename Group>
__device__ void add_ranks(Digest& digest, const Group& group) {
  digest.add(int(group.thread_rank()), int(group.size()), int(group.meta_group_rank()),
             int(group.meta_group_size()));
}

template <typename Group>
__device__ void add_shuffles(Digest& digest, const Group& group, int x) {
  const double3 wide = group.shfl(double3{0.5 * x, 1, -1.0 * x}, 1 % group.size());
  digest.add(wide.x, wide.z, group.shfl_down(x, 3), group.shfl_up(0.25f * x, 2));
}

template <typename Group>
__device__ void add_votes(Digest& digest, const Group& group, int x) {
  int agree = 0;
  digest.add(group.ballot(x % 3), group.any(x % 11 == 0) != 0, group.all(x % 11) != 0,
             group.match_any(x % 4), group.match_all(7, agree));
  digest.add(agree);
}

template <typename Group>
__device__ void add_sums(Digest& digest, const Group& group, int x) {
  digest.add(cg::reduce(group, x, cg::plus<int>()), cg::reduce(group, 1.0f * x, cg::less<float>()),
             cg::reduce(group, x, cg::bit_xor<int>()));
  digest.add(cg::inclusive_scan(group, x, cg::greater<int>()), cg::exclusive_scan(group, x));
}

template <typename Group>
__device__ void add_all(Digest& digest, const Group& group, int x) {
  add_ranks(digest, group);
  add_shuffles(digest, group, x);
  add_votes(digest, group, x);
  add_sums(digest, group, x);
}

__global__ void use_groups() {
  const cg::grid_group grid = cg::this_grid();
  const cg::thread_block block = cg::this_thread_block();
  const int rank = grid.thread_rank(), x = rank * 37 % 101;
  Digest* digest = digests[rank];

  const auto warp = cg::tiled_partition<32>(block);
  const cg::thread_block_tile<8> tile = cg::tiled_partition<8>(block);
  digest[0].add(block.thread_rank(), block.size(), block.group_index().y, block.thread_index().y,
                int(grid.size()), int(grid.block_rank()),
                int(cg::tiled_partition(block, 4).thread_rank()));
  add_ranks(digest[0], tile);
  add_shuffles(digest[1], tile, x);
  digest[1].add(tile.shfl_xor(x, 5), warp.shfl(x, 40));
  add_votes(digest[2], tile, x);
  add_sums(digest[3], tile, x);
  digest[3].add(cg::reduce(warp, 1.0f / (x + 1), cg::plus<float>()));
  add_all(digest[4], cg::tiled_partition<4>(warp), x);
  add_all(digest[5], cg::binary_partition(warp, x % 3 == 0), x);
  add_all(digest[6], cg::labeled_partition(warp, x % 5), x);
  digest[7].add(__shfl_down_sync(~0u, half(x), 1), __shfl_xor_sync(~0u, half2(x, rank), 3, 8));

  ranks[rank] = x;
  grid.sync();
  digest[8].add(ranks[grid.size() - 1 - rank]);
}

struct Totals {
  cuda::atomic<int, cuda::thread_scope_device> arrivals{0};
  int lock = 0, guarded = 0, largest = 0;
  half ones = 0;
  half2 pairs{0, 0};
};

__global__ void use_atomics(Totals* totals) {
  ++totals->arrivals;
  cuda::atomic_ref<int, cuda::thread_scope_device>(totals->largest)
      .fetch_max(threadIdx.x, cuda::memory_order_relaxed);
  atomicAdd(&totals->ones, half(1));
  atomicAdd(&totals->pairs, half2(1, -2));

  cuda::std::atomic_ref<int> lock(totals->lock);
  for (int free = 0; !lock.compare_exchange_weak(free, 1, cuda::memory_order_acquire);) free = 0;
  totals->guarded += 2;
  lock.store(0, cuda::memory_order_release);
}

int main() {
  cudaLaunchCooperativeKernel((void*)use_groups, dim3(1, blocks), dim3(16, threads / 16), nullptr,
                              0, nullptr);
  cudaDeviceSynchronize();
  for (int family = 0; family < families; ++family) {
    Digest all;
    for (const auto& of_thread : digests) all.add(of_thread[family].value());
    printf("%08x %s\n", all.value(), names[family]);
  }

  Totals* totals;
  cudaMallocManaged(&totals, sizeof *totals);
  new (totals) Totals;
  use_atomics<<<blocks, threads>>>(totals);
  cudaDeviceSynchronize();
  printf("%d %d %d %g %g\n", totals->arrivals.load(), totals->guarded, totals->largest,
         float(totals->ones), __high2float(totals->pairs));
  cudaFree(totals);
}

// Output:
//   8ad355dc ranks
//   59aac96e tile shuffles
//   43f62867 tile votes
//   15388115 tile sums
//   0dbec2a2 nested tiles
//   b930ad94 binary partitions
//   815bc2b5 labelled partitions
//   70ef80e8 halves
//   df207b9c grid
//   128 256 63 128 -256
