title: Memory bandwidth and wide accesses
file: voxels.cu
steps:
  - name: 2 bytes at a time
    task: in sweep_narrow, add the amount to all 2n parts, with neighbouring threads on neighbouring parts.
    points: 3
    hints:
      - |
        Once you see the volume as an array of std::uint16_t, this is the first kernel of
        exercise 01. How long is that array?
      - |
        Cast the pointer, and give the kernel 2 * n as its count. The number of blocks follows from
        that count too. Launch nothing when n is 0.
      - |
        __global__ void narrow(std::uint16_t* parts, std::size_t count, std::uint16_t amount) {
          std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
          if (i < count) parts[i] += amount;
        }
  - name: 16 bytes at a time
    task: in sweep_wide, move four voxels at a time as a uint4, and do the head and the tail one by one.
    points: 4
    hints:
      - |
        Work out three counts on paper for the lesson's picture: the voxels in the head, the whole
        packs after it, and the voxels in the tail. Then try it with only 2 voxels.
      - |
        The head is the bytes up to the next multiple of 16, divided by 4, but no more than n. The
        packs start at voxels + head. The first few threads can do the two ends as well, or you can
        call sweep_narrow for each. __vadd2 needs the amount in both halves: amount * 0x10001u.
      - |
        std::size_t address = reinterpret_cast<std::uintptr_t>(voxels);
        std::size_t head = std::min(n, (16 - address % 16) % 16 / 4);
        std::size_t pack_count = (n - head) / 4;
        uint4* packs = reinterpret_cast<uint4*>(voxels + head);
        The tail starts at head + 4 * pack_count. In the kernel, for each of x, y, z and w:
            pack.x = __vadd2(pack.x, amount * 0x10001u);
  - name: the bandwidth reached
    task: in achieved_bandwidth, turn the voxels, the sweeps and the time into GB/s.
    points: 2
    hints:
      - |
        How many bytes cross the bus for one voxel in one sweep? Think of both directions.
      - |
        A voxel is 4 bytes, read once and written once. Multiply by n and by the sweeps in a
        double, and divide by the seconds and by 10^9.
      - |
        double bytes = 2.0 * sizeof(Voxel) * n * sweeps;
        double seconds = milliseconds / 1e3;
  - name: the most that the card can do
    task: in peak_bandwidth, work out the peak from the memory's clock and the width of its bus.
    points: 1
    hints:
      - |
        The peak is the transfers in a second times the bytes in a transfer. Try your formula on
        the lesson's figures for the GTX 470.
      - |
        The clock is in kHz, and there are two transfers in a tick. The width is in bits. Both
        arrive as ints, and their product does not fit in one.
      - |
        double ticks_per_second = device_attribute(cudaDevAttrMemoryClockRate) * 1e3;
        double bus_bytes = device_attribute(cudaDevAttrGlobalMemoryBusWidth) / 8.0;
