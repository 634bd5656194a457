// Device pointers inside a struct and inside device memory, and pointers that only mark an end.
#include <cstdio>

struct Table {
  int** rows;
  int width;
};

__global__ void sum_rows(Table table, int* sums) {
  int local[2] = {};
  const int* row = table.rows[threadIdx.x];
  const int* from_one = row - 1;
  for (const int* p = row; p != row + table.width; ++p) local[*p % 2] += *p;
  sums[threadIdx.x] = 100 * local[0] + local[1] + from_one[1];
}

int main() {
  int values[2][3] = {{1, 2, 3}, {4, 5, 6}}, *rows[2], *d_sums, sums[2];
  for (int r = 0; r < 2; ++r) {
    cudaMalloc(&rows[r], sizeof values[r]);
    cudaMemcpy(rows[r], values[r], sizeof values[r], cudaMemcpyHostToDevice);
  }
  Table table = {nullptr, 3};
  cudaMalloc(&table.rows, sizeof rows);
  cudaMemcpy(table.rows, rows, sizeof rows, cudaMemcpyHostToDevice);
  cudaMalloc(&d_sums, sizeof sums);
  sum_rows<<<1, 2>>>(table, d_sums);
  cudaMemcpy(sums, d_sums, sizeof sums, cudaMemcpyDeviceToHost);
  printf("%d %d\n", sums[0], sums[1]);
  for (int* row : rows) cudaFree(row);
  cudaFree(table.rows);
  cudaFree(d_sums);
}

// Output:
//   205 1009

// Sanitizer:
//   nothing
