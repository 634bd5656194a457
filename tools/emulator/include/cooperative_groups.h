// Cooperative groups: the grid, a block, and groups of lanes within one warp.
#pragma once

#include <type_traits>

#include <cuda_runtime.h>

namespace cooperative_groups {

// Any group, as a value.
class thread_group {
 public:
  CUEMU_DEVICE void sync() const {
    if (kind_ == Kind::lanes) {
      __syncwarp(lanes_);
    } else if (kind_ == Kind::block) {
      __syncthreads();
    } else {
      cuemu::sync_grid();
    }
  }
  CUEMU_DEVICE unsigned long long thread_rank() const { return rank_; }
  CUEMU_DEVICE unsigned long long num_threads() const { return size_; }
  CUEMU_DEVICE unsigned long long size() const { return size_; }

 protected:
  enum class Kind { lanes, block, grid };

  CUEMU_DEVICE thread_group(Kind kind, unsigned long long rank, unsigned long long size,
                            unsigned lanes = 0)
      : kind_(kind), lanes_(lanes), rank_(rank), size_(size) {}

  Kind kind_;
  unsigned lanes_;
  unsigned long long rank_, size_;
};

class thread_block : public thread_group {
 public:
  CUEMU_DEVICE static void sync() { __syncthreads(); }
  CUEMU_DEVICE static unsigned thread_rank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
  CUEMU_DEVICE static unsigned num_threads() { return blockDim.x * blockDim.y * blockDim.z; }
  CUEMU_DEVICE static unsigned size() { return num_threads(); }
  CUEMU_DEVICE static dim3 group_index() { return blockIdx; }
  CUEMU_DEVICE static dim3 thread_index() { return threadIdx; }
  CUEMU_DEVICE static dim3 dim_threads() { return blockDim; }
  CUEMU_DEVICE static dim3 group_dim() { return blockDim; }

 private:
  CUEMU_DEVICE thread_block() : thread_group(Kind::block, thread_rank(), size()) {}
  friend __device__ thread_block this_thread_block();
};

CUEMU_DEVICE thread_block this_thread_block() {
  return {};
}

class grid_group : public thread_group {
 public:
  using Count = unsigned long long;

  CUEMU_DEVICE static bool is_valid() { return true; }
  CUEMU_DEVICE static void sync() { cuemu::sync_grid(); }
  CUEMU_DEVICE static Count block_rank() {
    return (Count{blockIdx.z} * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  CUEMU_DEVICE static Count num_blocks() { return Count{gridDim.x} * gridDim.y * gridDim.z; }
  CUEMU_DEVICE static Count thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  CUEMU_DEVICE static Count num_threads() { return num_blocks() * thread_block::size(); }
  CUEMU_DEVICE static Count size() { return num_threads(); }
  CUEMU_DEVICE static dim3 block_index() { return blockIdx; }
  CUEMU_DEVICE static dim3 dim_blocks() { return gridDim; }
  CUEMU_DEVICE static dim3 group_dim() { return gridDim; }
  CUEMU_DEVICE static dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z};
  }
  CUEMU_DEVICE static dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }

 private:
  CUEMU_DEVICE grid_group() : thread_group(Kind::grid, thread_rank(), size()) {}
  friend __device__ grid_group this_grid();
};

CUEMU_DEVICE grid_group this_grid() {
  return {};
}

// Some lanes of one warp, ranked from the lowest.
class coalesced_group : public thread_group {
 public:
  CUEMU_DEVICE explicit coalesced_group(unsigned lanes, unsigned meta_rank = 0,
                                        unsigned meta_size = 1)
      : thread_group(Kind::lanes, __popc(lanes & ((1U << cuemu::lane()) - 1)), __popc(lanes),
                     lanes),
        meta_rank_(meta_rank),
        meta_size_(meta_size) {}

  CUEMU_DEVICE void sync() const { __syncwarp(lanes_); }
  CUEMU_DEVICE unsigned thread_rank() const { return rank_; }
  CUEMU_DEVICE unsigned num_threads() const { return size_; }
  CUEMU_DEVICE unsigned size() const { return size_; }
  CUEMU_DEVICE unsigned meta_group_rank() const { return meta_rank_; }
  CUEMU_DEVICE unsigned meta_group_size() const { return meta_size_; }
  CUEMU_DEVICE unsigned lanes() const { return lanes_; }

  template <typename T>
  CUEMU_DEVICE T shfl(T value, unsigned rank) const {
    return from_rank(value, rank % size());
  }
  template <typename T>
  CUEMU_DEVICE T shfl_down(T value, unsigned distance) const {
    return from_rank(value, thread_rank() + distance);
  }
  template <typename T>
  CUEMU_DEVICE T shfl_up(T value, unsigned distance) const {
    return from_rank(value, thread_rank() - distance);
  }

  CUEMU_DEVICE int any(int predicate) const { return __any_sync(lanes_, predicate); }
  CUEMU_DEVICE int all(int predicate) const { return __all_sync(lanes_, predicate); }
  CUEMU_DEVICE unsigned ballot(int predicate) const {
    return as_ranks(__ballot_sync(lanes_, predicate), lanes_);
  }
  template <typename T>
  CUEMU_DEVICE unsigned match_any(T value) const {
    return as_ranks(__match_any_sync(lanes_, value), lanes_);
  }
  template <typename T>
  CUEMU_DEVICE unsigned match_all(T value, int& agree) const {
    return as_ranks(__match_all_sync(lanes_, value, &agree), lanes_);
  }

 protected:
  // A rank outside the group gives the caller its own value. Any plain type goes word by word.
  template <typename T>
  CUEMU_DEVICE T from_rank(T value, unsigned rank) const {
    const int lane = rank < size() ? __fns(lanes_, 0, rank + 1) : cuemu::lane();
    if constexpr (std::is_arithmetic_v<T>) {
      return __shfl_sync(lanes_, value, lane);
    } else {
      unsigned words[(sizeof(T) + 3) / 4] = {};
      memcpy(words, &value, sizeof(T));
      for (unsigned& word : words) word = __shfl_sync(lanes_, word, lane);
      memcpy(&value, words, sizeof(T));
      return value;
    }
  }

 private:
  CUEMU_UNCHECKED __device__ static unsigned as_ranks(unsigned chosen, unsigned lanes) {
    unsigned ranks = 0;
    for (unsigned bit = 1; lanes != 0; lanes &= lanes - 1, bit <<= 1) {
      if ((chosen & lanes & -lanes) != 0) ranks |= bit;
    }
    return ranks;
  }

  unsigned meta_rank_, meta_size_;
};

CUEMU_DEVICE coalesced_group coalesced_threads() {
  return coalesced_group(__activemask());
}

// ---- Partitions

CUEMU_DEVICE coalesced_group tiled_partition(const thread_group& parent, unsigned size) {
  if (size > 32) cuemu::unsupported("tiles of more than 32 threads");
  const unsigned lanes = 0xffffffff >> (32 - size) << (cuemu::lane() & -size);
  return coalesced_group(lanes, parent.thread_rank() / size, (parent.size() + size - 1) / size);
}

CUEMU_DEVICE coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  const unsigned tile = parent.thread_rank() / size;
  unsigned lanes = 0;
  for (unsigned rank = tile * size; rank < min(parent.size(), (tile + 1) * size); ++rank) {
    lanes |= 1U << __fns(parent.lanes(), 0, rank + 1);
  }
  return coalesced_group(lanes, tile, (parent.size() + size - 1) / size);
}

template <unsigned Size, typename Parent = void>
class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public coalesced_group {
  static_assert(Size > 0 && (Size & (Size - 1)) == 0, "a tile's size is a power of two");

 public:
  CUEMU_DEVICE explicit thread_block_tile(const coalesced_group& lanes) : coalesced_group(lanes) {}

  CUEMU_DEVICE static constexpr unsigned size() { return Size; }
  CUEMU_DEVICE static constexpr unsigned num_threads() { return Size; }

  template <typename T>
  CUEMU_DEVICE T shfl_xor(T value, unsigned bits) const {
    return from_rank(value, thread_rank() ^ bits);
  }
};

template <unsigned Size, typename Parent>
class thread_block_tile : public thread_block_tile<Size> {
 public:
  using thread_block_tile<Size>::thread_block_tile;
};

template <unsigned Size, typename Parent>
CUEMU_DEVICE thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  return thread_block_tile<Size, Parent>(
      tiled_partition(static_cast<const thread_group&>(parent), Size));
}

CUEMU_DEVICE thread_block_tile<1> this_thread() {
  return tiled_partition<1>(this_thread_block());
}

// The parts are ranked by their lowest lanes.
template <typename Label>
CUEMU_DEVICE coalesced_group labeled_partition(const coalesced_group& parent, Label label) {
  const unsigned lanes = __match_any_sync(parent.lanes(), (unsigned long long)label);
  const unsigned lowest = lanes & -lanes;
  const unsigned leaders = __ballot_sync(parent.lanes(), lowest == 1U << cuemu::lane());
  return coalesced_group(lanes, __popc(leaders & (lowest - 1)), __popc(leaders));
}

CUEMU_DEVICE coalesced_group binary_partition(const coalesced_group& parent, bool predicate) {
  const unsigned chosen = __ballot_sync(parent.lanes(), predicate);
  if (chosen == 0 || chosen == parent.lanes()) return coalesced_group(parent.lanes());
  return coalesced_group(predicate ? chosen : chosen ^ parent.lanes(), predicate, 2);
}

// ---- Any group

template <typename Group>
CUEMU_DEVICE void sync(const Group& group) {
  group.sync();
}

template <typename Group>
CUEMU_DEVICE auto thread_rank(const Group& group) {
  return group.thread_rank();
}

template <typename Group>
CUEMU_DEVICE auto group_size(const Group& group) {
  return group.size();
}

template <typename Group, typename Function, typename... Arguments>
CUEMU_DEVICE void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

}  // namespace cooperative_groups
