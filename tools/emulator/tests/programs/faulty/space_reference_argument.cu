// A reference parameter is a pointer to the host's variable.
__global__ void answer(int& result) {
  result = 42;  // error: host-pointer
}

int main() {
  int result = 0;
  answer<<<1, 1>>>(result);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
