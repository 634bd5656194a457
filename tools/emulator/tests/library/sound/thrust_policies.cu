// Thrust with streams, allocators and inside kernels, and reductions that raise no alarm.
#include <cstdio>

#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/functional.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/mr/disjoint_pool.h>
#include <thrust/mr/new.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/transform_reduce.h>
#include <thrust/universal_vector.h>

#include "../summary.cuh"

struct CountingAllocator {
  using value_type = char;
  char* allocate(size_t bytes) {
    ++live, used = true;
    char* memory = nullptr;
    cudaMalloc(&memory, bytes);
    return memory;
  }
  void deallocate(char* memory, size_t /*bytes*/) { --live, cudaFree(memory); }
  int live = 0;
  bool used = false;
};

struct Larger {
  __host__ __device__ Summary operator()(Summary a, Summary b) const {
    return a.mean < b.mean ? b : a;
  }
};
struct Numbered {
  __host__ __device__ Summary operator()(int i) const { return {i, 1, 0}; }
};
__global__ void sort_rows(float* rows, int width, float* sums) {
  float* row = rows + threadIdx.x * width;
  thrust::sort(thrust::seq, row, row + width, thrust::greater<float>());
  thrust::inclusive_scan(thrust::device, row, row + width, row);
  sums[threadIdx.x] = thrust::reduce(thrust::device, row, row + width);
}

constexpr int n = 1000;

void policies(float* x) {
  CountingAllocator allocator;
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  thrust::universal_vector<float> managed(n);
  float* y = thrust::raw_pointer_cast(managed.data());
  thrust::transform(thrust::cuda::par_nosync.on(stream), x, x + n, y,
                    [] __device__(float v) { return -v; });
  thrust::sort(thrust::cuda::par(allocator).on(stream), y, y + n);
  printf("first %g; allocator used %d, live %d\n", y[0], allocator.used, allocator.live);
  cudaStreamDestroy(stream);

  thrust::device_memory_resource upstream;
  thrust::mr::new_delete_resource books;
  thrust::mr::disjoint_unsynchronized_pool_resource<thrust::device_memory_resource,
                                                    thrust::mr::new_delete_resource>
      pool(&upstream, &books);
  printf("pooled %g\n", thrust::reduce(thrust::device(&pool), x, x + n));

  sort_rows<<<1, 4>>>(x, 5, y);
  cudaDeviceSynchronize();
  printf("rows %g %g\n", y[0], y[3]);

  // These pointers are values, not ranges.
  const thrust::host_vector<float*> table(3, x);
  printf("table %d\n", table[2] == x);
}

void sound_reductions(float* x) {
  for (double offset : {0.0, 1e9}) {
    const Summary all =
        thrust::transform_reduce(thrust::device, x, x + n, Summarise{offset}, Summary{}, Merge());
    printf("variance %.2f\n", all.squares / n);
  }
  const thrust::counting_iterator<int> index(0);
  printf("tied %g\n",
         thrust::transform_reduce(index, index + n, Numbered(), Summary{}, Larger()).mean);

  // A plain loop would be out by 0.1%.
  thrust::device_vector<float> tenths(100000, 0.1f);
  printf("sum %.5g", thrust::reduce(tenths.begin(), tenths.end()));
  thrust::inclusive_scan(tenths.begin(), tenths.end(), tenths.begin());
  printf(", scan %.4g\n", float(tenths.back()));
  // An integer may start a sum of whole numbers.
  thrust::fill(tenths.begin(), tenths.end(), 2);
  printf("whole %d\n", thrust::reduce(tenths.begin(), tenths.begin() + n, 0));
}

int main() {
  thrust::device_vector<float> values(n);
  thrust::sequence(values.begin(), values.end(), 0.5f);
  float* x = thrust::raw_pointer_cast(values.data());
  sound_reductions(x);
  policies(x);
}

// Output:
//   variance 83333.25
//   variance 83333.25
//   tied 1
//   sum 10000, scan 1e+04
//   whole 2000
//   first -999.5; allocator used 1, live 0
//   pooled 500000
//   rows 47.5 272.5
//   table 1
