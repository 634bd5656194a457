// Rows that are padded to a pitch, in two and three dimensions.
#include <cstdio>

constexpr int width = 13, height = 5, depth = 3;

__global__ void add_position(void* base, size_t pitch) {
  int* row = (int*)((char*)base + (blockIdx.y * height + blockIdx.x) * pitch);
  row[threadIdx.x] += 10000 * blockIdx.y + 100 * blockIdx.x + threadIdx.x;
}

int main() {
  int plane[height][width], volume[depth][height][width], *d_plane;
  const size_t row_bytes = sizeof plane[0];
  size_t pitch;
  cudaMallocPitch(&d_plane, &pitch, row_bytes, height);
  cudaMemset2D(d_plane, pitch, 0, row_bytes, height);
  add_position<<<height, width>>>(d_plane, pitch);
  cudaMemcpy2D(plane, row_bytes, d_plane, pitch, row_bytes, height, cudaMemcpyDeviceToHost);
  printf("pitch %zu: %d %d\n", pitch, plane[1][0], plane[4][12]);

  cudaExtent extent = make_cudaExtent(row_bytes, height, depth);
  cudaPitchedPtr d_volume;
  cudaMalloc3D(&d_volume, extent);
  cudaMemset3D(d_volume, 0, extent);
  add_position<<<dim3(height, depth), width>>>(d_volume.ptr, d_volume.pitch);
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = d_volume;
  copy.dstPtr = make_cudaPitchedPtr(volume, row_bytes, width, height);
  copy.extent = extent;
  copy.kind = cudaMemcpyDeviceToHost;
  cudaMemcpy3D(&copy);
  printf("pitch %zu: %d\n", d_volume.pitch, volume[2][4][12]);
  cudaFree(d_plane);
  cudaFree(d_volume.ptr);
}

// Output:
//   pitch 512: 100 412
//   pitch 512: 20412

// Sanitizer:
//   nothing
