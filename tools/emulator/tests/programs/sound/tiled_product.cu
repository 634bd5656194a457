// A matrix product in shared tiles, at a size that the tile does not divide.
#include <cstdio>

constexpr int tile = 8, n = 21;
__managed__ float a[n][n], b[n][n], c[n][n];

__global__ void multiply() {
  __shared__ float a_tile[tile][tile], b_tile[tile][tile + 1];
  int x = threadIdx.x, y = threadIdx.y;
  int row = blockIdx.y * tile + y, column = blockIdx.x * tile + x;
  float sum = 0;
  for (int start = 0; start < n; start += tile) {
    a_tile[y][x] = row < n && start + x < n ? a[row][start + x] : 0;
    b_tile[y][x] = column < n && start + y < n ? b[start + y][column] : 0;
    __syncthreads();
    for (int k = 0; k < tile; ++k) sum += a_tile[y][k] * b_tile[k][x];
    __syncthreads();
  }
  if (row < n && column < n) c[row][column] = sum;
}

int main() {
  for (int i = 0; i < n; ++i)
    for (int j = 0; j < n; ++j) a[i][j] = i + 2 * j, b[i][j] = i - j;
  multiply<<<dim3(3, 3), dim3(tile, tile)>>>();
  cudaDeviceSynchronize();
  printf("%g %g %g\n", c[0][0], c[7][16], c[n - 1][n - 1]);
}

// Output:
//   5740 -1862 -6860

// Sanitizer:
//   nothing
