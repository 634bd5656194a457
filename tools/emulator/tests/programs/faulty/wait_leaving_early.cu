// The program ends before the kernel has printed.
#include <cstdio>

__global__ void hello() {
  printf("hello\n");
}

int main() {
  hello<<<1, 1>>>();  // error: not-waited
}

// Sanitizer:
//   nothing
