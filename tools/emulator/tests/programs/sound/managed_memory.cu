// An object in managed memory that points to more of it. The host may use one allocation while a
// kernel uses another.
#include <cstdio>

struct Managed {
  void* operator new(size_t bytes) {
    void* memory;
    cudaMallocManaged(&memory, bytes);
    return memory;
  }
  void operator delete(void* memory) { cudaFree(memory); }
};

struct Text : Managed {
  explicit Text(int length) : length(length) { cudaMallocManaged(&letters, length + 1); }
  ~Text() { cudaFree(letters); }
  int length;
  char* letters;
};

__global__ void capitalise(Text& text) {
  if (threadIdx.x < text.length) text.letters[threadIdx.x] -= 'a' - 'A';
}

int main() {
  Text *first = new Text(5), *second = new Text(5);
  snprintf(first->letters, 6, "first");
  capitalise<<<1, 32>>>(*first);
  for (int i = 0; i < 6; ++i) second->letters[i] = "other"[i];
  capitalise<<<1, 32>>>(*second);
  cudaDeviceSynchronize();
  printf("%s %s\n", first->letters, second->letters);
  delete first;
  delete second;
}

// Output:
//   FIRST OTHER

// Sanitizer:
//   nothing
