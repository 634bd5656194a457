// Times exercise 04, and shows how the width, number and stride of accesses set the bandwidth.
#include <thrust/execution_policy.h>
#include <thrust/transform.h>
#if __has_include(<cub/device/device_transform.cuh>)  // from CUDA 12.9
#include <cub/device/device_transform.cuh>
#define HAS_CUB_TRANSFORM
#endif

#include "checks/support/bench/bench.cuh"
#include "exercises/04_voxel_bandwidth/voxels.hpp"

extern "C" {
void sweep_baseline(Voxel* voxels, std::size_t n, std::uint16_t amount);
void sweep_with_loads(Voxel* voxels, std::size_t n, std::uint16_t amount, int width, int loads);
void sweep_with_stride(Voxel* voxels, std::size_t n, std::uint16_t amount, int width, int stride);
}

namespace {

using bench::Random;
using bench::Table;

constexpr std::size_t volume_size = 512 * 512 * 512;
constexpr std::uint16_t amount = 13;

struct Input {
  Random random;
  __device__ Voxel operator()(std::size_t i) const {
    const std::uint64_t bits = random.bits(i);
    return {static_cast<std::uint16_t>(bits), static_cast<std::uint16_t>(bits >> 16)};
  }
};

struct AddAmount {
  __device__ Voxel operator()(Voxel voxel) const {
    voxel.distance += amount;
    voxel.weight += amount;
    return voxel;
  }
};

struct IsSwept {
  Input input;
  std::size_t skipped;
  __device__ bool operator()(std::size_t i, Voxel voxel) const {
    const Voxel expected = i < skipped ? input(i) : AddAmount{}(input(i));
    return voxel.distance == expected.distance && voxel.weight == expected.weight;
  }
};

// The sweep is to leave the first `skipped` voxels alone.
void set_task(Table& table, DeviceBuffer<Voxel>& volume, std::size_t skipped = 0) {
  table.work = bench::bytes(2.0 * sizeof(Voxel) * (volume.size() - skipped));
  table.prepare = [&volume](Random random) { bench::fill(volume, Input{random}); };
  table.verify = [&volume, skipped](Random random) {
    bench::expect_each(volume, IsSwept{{random}, skipped});
  };
}

void sweep(Table& table, std::size_t skipped) {
  const std::size_t size = table.count(volume_size, "voxels", {2 * sizeof(Voxel)});
  DeviceBuffer<Voxel> volume(size), spare(size);
  set_task(table, volume, skipped);
  Voxel* voxels = volume.data() + skipped;
  const std::size_t n = size - skipped;

  table.baseline("64 parts a thread, 2 bytes at a time",
                 [&] { BASELINE(sweep_baseline)(voxels, n, amount); });
  table.step("sweep_narrow", [&] { STEP(sweep_narrow)(voxels, n, amount); });
  const auto wide = table.step("sweep_wide", [&] { STEP(sweep_wide)(voxels, n, amount); });
  table.peer("thrust::transform",
             [&] { thrust::transform(thrust::device, voxels, voxels + n, voxels, AddAmount{}); });
#ifdef HAS_CUB_TRANSFORM
  table.peer("cub::DeviceTransform",
             [&] { CUDA_CHECK(cub::DeviceTransform::Transform(voxels, voxels, n, AddAmount{})); });
#endif
  const auto copy = bench::copy_limit(table, volume, spare);
  table.target("voxels against a copy", wide, {copy}, 0.99);
}

std::string label(int width) {
  return std::to_string(width) + " bytes an access";
}

void widths(Table& table) {
  const std::size_t n = table.count(volume_size, "voxels", {sizeof(Voxel)});
  DeviceBuffer<Voxel> volume(n);
  set_task(table, volume);
  for (const int loads : {1, 2, 4, 8}) {
    for (const int width : {2, 4, 8, 16}) {
      table.at(loads).peer(label(width), [&] {
        BASELINE(sweep_with_loads)(volume.data(), n, amount, width, loads);
      });
    }
  }
}

void strides(Table& table) {
  const std::size_t n = table.count(volume_size, "voxels", {sizeof(Voxel)});
  DeviceBuffer<Voxel> volume(n);
  set_task(table, volume);
  for (const int stride : {1, 2, 4, 8, 16, 32}) {
    for (const int width : {2, 16}) {
      table.at(stride).peer(label(width), [&] {
        BASELINE(sweep_with_stride)(volume.data(), n, amount, width, stride);
      });
    }
  }
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("One sweep over the volume", [](Table& table) { sweep(table, 0); });
  suite.variant("unaligned start", [](Table& table) { sweep(table, 1); });
  suite.experiment("width",
                   {"Voxel bandwidth by the width and number of a thread's accesses",
                    "loads that a thread has in flight", "rate", bench::Style::log_x},
                   widths);
  suite.experiment(
      "stride",
      {"Voxel bandwidth by stride", "stride between neighbouring threads (1 is coalesced)", "rate",
       bench::Style::log_log},
      strides);
}
