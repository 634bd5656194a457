title: A stencil, with constant memory and halos
file: stencil.cu
steps:
  - name: a weighted sum
    task: in stencil_plain, give each output a thread that adds up its 17 weighted inputs.
    points: 2
    hints:
      - |
        This is exercise 01 with a loop in each thread. What is i - 8 when i is 3 and unsigned?
      - |
        Use a signed 64-bit index. Write a __device__ function that returns in[i] after moving i
        into the range from 0 to n - 1: every later step needs it.
      - |
        __device__ float sample(const float* in, long long n, long long i) {
          return in[i < 0 ? 0 : i >= n ? n - 1 : i];
        }
        Then add weights[k] * sample(in, n, i + k - radius) for each k below taps.
  - name: constant memory
    task: in stencil_constant, copy the weights to a __constant__ array and read them from there.
    points: 2
    hints:
      - |
        Declare the array outside any function. The kernel uses it by name, and so needs no
        argument for the weights. The host cannot assign to it.
      - |
        Copy with cudaMemcpyToSymbol before every launch, since the weights may have changed. Give
        it the array itself, with no & and no cast, and a size in bytes.
      - |
        __constant__ float constant_weights[taps];
        CUDA_CHECK(cudaMemcpyToSymbol(constant_weights, weights.weight, sizeof weights.weight));
  - name: a tile with a halo
    task: in stencil_tiled, load each block's inputs into shared memory once, and sum from there.
    points: 3
    hints:
      - |
        A block of 256 threads needs 272 inputs. Which input belongs in slot 0 of the tile, and in
        which slot does the window of thread t start?
      - |
        Let the threads loop over the slots, a block's width apart, and fill each with `sample`.
        Threads past the end of the array must load too, so guard only the final store.
      - |
        __shared__ float tile[256 + 2 * radius];
        long long start = 256LL * blockIdx.x - radius;
        for (int slot = threadIdx.x; slot < 256 + 2 * radius; slot += 256)
          tile[slot] = sample(in, n, start + slot);
        __syncthreads();
  - name: four outputs a thread
    task: in stencil_fast, work out four neighbouring outputs in each thread, with 16-byte accesses.
    points: 3
    hints:
      - |
        Outputs i to i + 3 need inputs i - 8 to i + 11. If i is a multiple of 4, those are five whole
        float4. You need no shared memory.
      - |
        Threads whose window would leave the array do their outputs as in step 2, and return. The
        others unpack five float4 into a local array of 20 floats, and store one float4.
      - |
        if (i < radius || i + 4 + radius > n) { /* up to four slow sums */ return; }
        const float4* packs = reinterpret_cast<const float4*>(in + i - radius);
        float4 pack = packs[p];  // for p from 0 to 4
        Output i + j is the sum of constant_weights[k] * window[j + k].
