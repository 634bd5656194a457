title: Pinned memory, streams and events
file: streams.cu
steps:
  - name: pinned memory
    task: in cube_pinned, pin the two arrays for as long as the copies need them.
    points: 2
    hints:
      - |
        This is step 3 of exercise 01 with four more calls: two before the copies, and two after.
      - |
        cudaHostRegister pins memory that you already have, and cudaHostUnregister lets it go. Its
        size is in bytes and must not be 0. It takes no const pointer, so `in` needs a const_cast.
      - |
        auto* input = const_cast<double*>(in);
        CUDA_CHECK(cudaHostRegister(input, n * sizeof(double), cudaHostRegisterDefault));
        Do the same for out. Copy, call launch_cube, copy back, and unregister both.
  - name: managed memory
    task: in cube_managed, cube the data in managed memory, with no cudaMemcpy.
    points: 2
    hints:
      - |
        Host code and kernels can both use a pointer from cudaMallocManaged. So plain std::copy
        gets the data in and out.
      - |
        In step 1 the copy back waited for the kernel. What waits for it now?
      - |
        In order: cudaMallocManaged, std::copy, launch_cube, cudaDeviceSynchronize, std::copy,
        cudaFree. Return at once when n is 0.
  - name: chunks in streams
    task: in cube_in_streams, pass the chunks through the slots, with a stream for each slot.
    points: 4
    hints:
      - |
        Write a loop over the chunks. For each, work out where it starts, how long it is (the last
        may be short), and which slot it uses. Nothing inside the loop may wait.
      - |
        Chunk k uses slot k % slots, which starts at work + slot * chunk. Put both of its copies
        and its kernel in streams[slot]. After the loop, synchronise and destroy every stream.
      - |
        for (std::size_t first = 0; first < n; first += chunk) {
          const std::size_t count = std::min(chunk, n - first);
          const int slot = first / chunk % slots;
          double* values = work + slot * chunk;
          // cudaMemcpyAsync from in + first, launch_cube, cudaMemcpyAsync to out + first
        }
  - name: events between streams
    task: in cube_with_events, give each kind of work its own stream, and order them with events.
    points: 2
    hints:
      - |
        Start from step 3 and change only the streams. The checker then shows you, one at a time,
        the orders that step 3 had for free.
      - |
        There are three: a kernel after its copy in, a copy back after its kernel, and a copy in
        after the copy back of the chunk that had the slot before. The last needs an event for
        each slot: with a single one, each chunk would wait for the chunk just before it.
      - |
        For each chunk:
            upload waits for emptied[slot];  copy in;    record an event in upload
            compute waits for that event;    kernel;     record an event in compute
            download waits for that event;   copy back;  record emptied[slot] in download
