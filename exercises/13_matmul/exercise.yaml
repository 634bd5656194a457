title: A matrix product, with tiles in shared memory and in registers
file: matmul.cu
steps:
  - name: one element a thread
    task: in multiply_plain, give each element of c a thread, with coalesced accesses.
    points: 2
    hints:
      - |
        Lay a 2D grid over c. Each thread loops over p. Which of its loads are coalesced if x is the
        row, and which if x is the column?
      - |
        Take the column from x and the row from y. Sum in a local float, and store it once. Launch
        nothing when m or n is 0; when only k is, the zeros must still be written.
      - |
        float sum = 0;
        for (int p = 0; p < k; ++p)
          sum += a[std::size_t(row) * k + p] * b[std::size_t(p) * n + column];
  - name: tiles in shared memory
    task: in multiply_tiled, pass square tiles of a and b through shared memory.
    points: 3
    hints:
      - |
        Loop over k a tile at a time. On each turn, every thread loads one element of each tile, and
        then uses a row of one and a column of the other. How many barriers does a turn need?
      - |
        Write a __device__ function that returns an element, or 0 outside the matrix. Then no thread
        needs to return early, and only the final store has a guard.
      - |
        for (int start = 0; start < k; start += 32) {
          a_tile[y][x] = /* a at (row, start + x), or 0 */;
          b_tile[y][x] = /* b at (start + y, column), or 0 */;
          __syncthreads();
          for (int p = 0; p < 32; ++p) sum += a_tile[y][p] * b_tile[p][x];
          __syncthreads();
        }
  - name: patches in registers
    task: in multiply_registers, let each thread sum a patch of at least 4 by 4 elements of c.
    points: 3
    hints:
      - |
        A block of 256 threads now sums 128 by 128 elements. Its tiles are 128 by 8 of a, and 8 by
        128 of b. Loading them and using them are separate jobs, with separate indices.
      - |
        Number each tile's 1024 elements, and let the threads loop over them. Then, for each p, copy
        8 values of a and 8 of b into local arrays, and only then multiply all 64 pairs.
      - |
        for (int i = 0; i < 8; ++i) {
          from_a[i] = a_tile[y + 16 * i][p];
          from_b[i] = b_tile[p][x + 16 * i];
        }
        Then sums[i][j] += from_a[i] * from_b[j]. In the end sums[i][j] goes to row top + y + 16 * i
        and column left + x + 16 * j.
  - name: wide loads
    task: in multiply_fast, load float4 from shared memory, and from global memory where you can.
    points: 2
    hints:
      - |
        A float4 is four neighbours in memory. So a thread's rows and columns must come in runs of 4,
        and the tile of a must be stored transposed, as a_tile[p][row].
      - |
        Give thread x columns 4x to 4x + 3 and 64 + 4x to 64 + 4x + 3, and its rows likewise from y.
        Each thread loads one float4 of each tile. When the row length is not a multiple of 4, make
        that float4 from four guarded loads.
      - |
        __shared__ __align__(16) float a_tile[8][132];
        float4 run = *reinterpret_cast<const float4*>(&a_tile[p][4 * y]);
        Thread t loads from row t / 2, column t % 2 * 4 of a's tile, and from row t / 32, column
        t % 32 * 4 of b's.
