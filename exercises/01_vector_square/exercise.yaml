title: Kernels, grids and copies
file: square.cu
steps:
  - name: one element a thread
    task: write a kernel in which each thread squares one element, and launch it in square_simple.
    points: 3
    hints:
      - |
        A kernel is a __global__ void function that every thread runs. It has no loop over the
        elements: each thread works out which one is its own. See "Step 1" in the lesson.
      - |
        The thread's element is its block's number times the size of a block, plus its number in
        the block. Round the number of blocks up, keep the spare threads away from memory, and
        launch nothing when n is 0.
      - |
        In the kernel:
            std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
            if (i < n) ...
        In square_simple, after returning if n is 0:
            your_kernel<<<(n + 255) / 256, 256>>>(in, out, n);
  - name: grid-stride loop
    task: in square_strided, cover all n elements with the blocks and threads that you are given.
    points: 3
    hints:
      - |
        There may be fewer threads than elements, so each thread needs a loop. Where must a thread
        go next, so that no element is done twice and none is left out?
      - |
        Start at the index of step 1, and move on by the number of threads in the whole grid.
        gridDim.x is the number of blocks. The loop's condition is also the guard.
      - |
        std::size_t stride = std::size_t{gridDim.x} * blockDim.x;
        for (std::size_t i = /* as in step 1 */; i < n; i += stride) ...
  - name: from the host and back
    task: in square_from_host, copy the input to the device, square it there, and copy it back.
    points: 3
    hints:
      - |
        A kernel cannot use these two pointers: they lead to host memory. You need two arrays of
        your own on the device, and you can call square_simple on them.
      - |
        In order: cudaMalloc twice, cudaMemcpy to the device, the kernel, cudaMemcpy to the host,
        cudaFree twice. Sizes are in bytes, and a copy's destination comes first.
      - |
        double* device_in = nullptr;
        CUDA_CHECK(cudaMalloc(&device_in, n * sizeof(double)));
        CUDA_CHECK(cudaMemcpy(device_in, in, n * sizeof(double), cudaMemcpyHostToDevice));
        The output needs the same, with the copy after the kernel and the other way.
  - name: two loads in flight
    task: in square_fast, give each thread two elements, with neighbouring threads on neighbouring ones.
    points: 1
    hints:
      - |
        A block of 256 threads now covers 512 elements, so you need half as many blocks. Which two
        of the 512 should thread 0 take, if thread 1 is to be next to it both times?
      - |
        Thread t takes elements t and t + blockDim.x of its block's part. Each of the two needs a
        guard of its own. Read both into variables first, and then write both.
      - |
        std::size_t first = std::size_t{blockIdx.x} * blockDim.x * 2 + threadIdx.x;
        std::size_t second = first + blockDim.x;
        double a = first < n ? in[first] : 0.0;
        Do the same for second, then store both, and launch (n + 511) / 512 blocks of 256.
