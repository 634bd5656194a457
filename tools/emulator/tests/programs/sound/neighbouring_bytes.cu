// Threads that write different bytes of one word do not race.
#include <cstdio>

struct Pixel {
  unsigned char red, green, blue;
};
__managed__ Pixel pixels[33];
__managed__ short2 pairs[16];
__managed__ unsigned word;

__global__ void write_bytes() {
  __shared__ __align__(4) unsigned char bytes[32];
  int i = threadIdx.x;
  pixels[3 * i % 33 + i / 11] = {(unsigned char)i, 1, 2};
  if (i % 2)
    pairs[i / 2].y = i;
  else
    pairs[i / 2].x = -i;
  bytes[i] = i;
  __syncthreads();
  if (i == 0) word = ((unsigned*)bytes)[1];
}

__global__ void one_channel_a_block() {
  (&pixels[threadIdx.x].red)[blockIdx.x] += 10;
}

int main() {
  write_bytes<<<1, 32>>>();
  one_channel_a_block<<<3, 33>>>();
  cudaDeviceSynchronize();
  printf("%d %d %d, %d %d, %08x\n", pixels[4].red, pixels[4].green, pixels[4].blue, pairs[3].x,
         pairs[3].y, word);
}

// Output:
//   22 11 12, -6 7, 07060504

// Sanitizer:
//   nothing
