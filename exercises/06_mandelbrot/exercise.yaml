title: The Mandelbrot set, and kernels that launch kernels
file: mandelbrot.cu
steps:
  - name: a thread for each pixel
    task: in dwells_per_pixel, launch a 2D grid in which each thread stores the dwell of its pixel.
    points: 2
    hints:
      - |
        The grid is that of step 2 of exercise 05. Put the loop in a __device__ function of the
        frame, x and y, because every later step calls it.
      - |
        With z = re + i im, the square is (re * re - im * im) + i (2 * re * im). Both parts need the
        old re, so keep the new one in a variable until the new im is worked out.
      - |
        float re = c_re, im = c_im;
        int dwell = 0;
        while (dwell < max_dwell && re * re + im * im < 4) {
          float next_re = re * re - im * im + c_re;
          ...
  - name: the border test
    task: in test_borders, let a block for each region find whether its whole border has one dwell.
    points: 2
    hints:
      - |
        All the dwells agree if each equals that of the region's first corner. A border may have
        more pixels than the block has threads, so each thread needs a loop.
      - |
        Each thread keeps a bool. One loop over x tests the top and bottom rows, and one over y the
        left and right columns. Then every thread, with no early return, calls __syncthreads_and.
      - |
        int corner = dwell_at(frame, r.x, r.y);
        bool agrees = true;
        for (int i = threadIdx.x; i < r.width; i += blockDim.x)
          agrees = agrees && dwell_at(frame, r.x + i, r.y) == corner && /* the bottom row */;
        ...
        return __syncthreads_and(agrees) ? corner : mixed;
  - name: subdivide
    task: in dwells_recursive, start a kernel whose blocks each test a region and launch one child.
    points: 3
    hints:
      - |
        You need three kernels: one fills a region, one works out each pixel of a region, and one
        decides. The last takes the parent region and the depth, and calls part_for_block.
      - |
        The whole block tests the border. Then thread 0 alone chooses by the rule in mandelbrot.hpp,
        launches, reads cudaGetLastError(), and adds 1 to one field of *launches with an atomic.
      - |
        Region region = part_for_block(parent);
        int dwell = border_dwell(frame, region);
        if (threadIdx.x != 0) return;
        if (dwell != mixed) {
          fill<<<grid, block>>>(dwells, frame, region, dwell);
          atomicAdd(cudaGetLastError() == cudaSuccess ? &launches->fill : &launches->failed, 1u);
        } else if ...
  - name: room for the launches
    task: in reserve_launches, set the limit on pending launches to the most that step 3 can make.
    points: 1
    hints:
      - |
        Every region makes exactly one launch. How many regions are there at depth 1, and at depth
        2 if every border is mixed?
      - |
        Follow the rule on the host, with a loop over the depths. Keep the side of a region and the
        number of regions, and add that number to a total at each depth.
      - |
        std::size_t regions = init_subdiv * init_subdiv, total = regions;
        While the rule says to subdivide: ++depth, divide the side by subdiv (rounding up), multiply
        regions by subdiv * subdiv, and add it to total. Then
        CUDA_CHECK(cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, total));
  - name: skip more work
    task: in dwells_fast, draw the same picture with far less work.
    points: 2
    hints:
      - |
        Start from step 1, and add one idea of the lesson at a time. The test for the cardioid is
        the shortest, and passes the check by itself.
      - |
        For tiles, launch one block for each 32 by 32 pixels, cut short at the picture's edges. It
        calls your border test, and its threads then either store that dwell or work out their own.
      - |
        Region tile{x, y, min(32, frame.width - x), min(32, frame.height - y)};
        int common = border_dwell(frame, tile);
        for (int i = threadIdx.x; i < tile.width * tile.height; i += blockDim.x)
          ... = common != mixed ? common : dwell_at(frame, ...);
  - name: into host memory
    task: in dwells_to_host, draw 16-bit dwells on the device and copy them to the host.
    points: 1
    hints:
      - |
        A dwell is at most 512, so it fits in 16 bits. The kernel of step 5 can store either type
        if it is a template, as in exercise 03.
      - |
        Draw into a DeviceBuffer<std::uint16_t>, and copy it with cudaMemcpy. The caller has pinned
        `dwells` already.
      - |
        template <typename Dwell>
        __global__ void paint_tiles(Dwell* dwells, Frame frame) { ... }
        The compiler picks Dwell from the pointer that you pass.
