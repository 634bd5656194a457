// Many threads add to one total with a plain +=.
__global__ void count(int* total) {
  *total += 1;  // error: data-race
}

int main() {
  int* total;
  cudaMalloc(&total, sizeof(int));
  cudaMemset(total, 0, sizeof(int));
  count<<<1, 64>>>(total);
  cudaFree(total);
}

// Sanitizer:
//   nothing
