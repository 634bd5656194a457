title: The Popcorn fractal, and atomics
file: popcorn.cu
steps:
  - name: count hits
    task: in count_hits_1d, clear `hits`, then follow each pixel's orbit in a grid-stride kernel.
    points: 3
    hints:
      - |
        Pixel i is in column i % width and row i / width. Write a __device__ function that follows
        one orbit, because step 2 needs it too. Can two threads hit the same pixel?
      - |
        After each advance, undo centre_of to find the column and row: x = 5 is the left edge, and
        the picture is 10 wide. Round with floorf, test both, and count with atomicAdd. Clear the
        counts with cudaMemset before the launch, and launch nothing for an empty picture.
      - |
        int column = floorf((5 - p.x) / 10 * width);
        int row = floorf((p.y + 5) / 10 * height);
        if (column >= 0 && column < width && row >= 0 && row < height)
          atomicAdd(&hits[std::size_t(row) * width + column], 1u);
  - name: a 2D grid
    task: in count_hits_2d, launch a two-dimensional grid with one thread for each pixel.
    points: 2
    hints:
      - |
        The orbit is as in step 1. Only the way in which a thread finds its column and row changes:
        one comes from the .x of the built-in variables, and the other from their .y.
      - |
        Use blocks of 32 by 8. The grid's x covers the width and its y the height, each rounded up.
        A thread is spare if it is past either edge.
      - |
        dim3 block(32, 8);
        dim3 grid((width + 31) / 32, (height + 7) / 8);
        In the kernel:
            int row = blockIdx.y * blockDim.y + threadIdx.y;  // and the column likewise
            if (column >= width || row >= height) return;
  - name: colour
    task: in colour_hits, turn each count into a colour by the formula in popcorn.hpp.
    points: 2
    hints:
      - |
        This is exercise 01 with another formula: one count in, one Rgba out. Pass the palette to
        the kernel by value.
      - |
        Work in float: fminf, sqrtf and __powf. A function of a Channel and the strength serves all
        three channels. A cast cuts off the fraction, so add 0.5 first.
      - |
        float s = fminf(1, sqrtf(hits[i] / hits_for_full_strength));
        A channel is std::uint8_t(255 * (1 - channel.depth * __powf(s, channel.exponent)) + 0.5f).
        Store all four parts at once: image[i] = {red, green, blue, 255};
  - name: keep it on the device
    task: in draw_popcorn, count and colour on the device, and copy only the picture back.
    points: 1
    hints:
      - |
        You need no new kernel. `image` is host memory, so your earlier functions cannot write to it.
      - |
        Make one DeviceBuffer for the counts and one for the colours. Call a counting function, then
        colour_hits, then copy. Nothing needs to wait in between.
      - |
        DeviceBuffer<unsigned> hits(pixels);
        DeviceBuffer<Rgba> colours(pixels);
        ...
        CUDA_CHECK(cudaMemcpy(image, colours.data(), colours.bytes(), cudaMemcpyDeviceToHost));
  - name: merge the hits
    task: in count_hits_fast, merge hits on the same pixel so that few atomics reach global memory.
    points: 2
    hints:
      - |
        An orbit that has settled hits one pixel again and again. atomicAdd can add 40 as quickly
        as it adds 1. Merging within a thread passes the check; the lesson goes on from there.
      - |
        Keep the last pixel and its count in two variables. Add them to `hits` when the orbit moves
        to another pixel, and once more after the last step.
      - |
        if (pixel != last) {
          if (last is in the picture) atomicAdd(&hits[last], count);
          last = pixel;
          count = 0;
        }
        ++count;
        For the block's table: owner = atomicCAS(&owners[slot], none, pixel). If that is none or
        pixel, add to counts[slot], and otherwise to hits[pixel].
