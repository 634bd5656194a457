title: A transpose, with tiles and bank conflicts
file: transpose.cu
steps:
  - name: one element a thread
    task: in transpose_plain, launch a 2D grid in which each thread moves one element.
    points: 2
    hints:
      - |
        The grid is that of step 2 of exercise 05, laid over `in`. The matrix need not be square:
        how long is a row of `in`, and how long a row of `out`?
      - |
        Take the column from x and the row from y, and guard both. Work out the two indices in
        std::size_t, by the formula in transpose.hpp.
      - |
        if (row < rows && column < columns)
          out[std::size_t(column) * rows + row] = in[std::size_t(row) * columns + column];
  - name: a tile in shared memory
    task: in transpose_tiled, pass each tile through shared memory, so that all accesses are coalesced.
    points: 3
    hints:
      - |
        threadIdx.x must run along a row of `in` for the load, and along a row of `out` for the store.
        So a thread does not store the element that it loaded.
      - |
        The tile at (top, left) of `in` goes to (left, top) of `out`. Load tile[y][x], wait at a
        barrier, and store tile[x][y]. The load and the store need different guards.
      - |
        if (top + y < rows && left + x < columns) tile[y][x] = in[...];
        __syncthreads();
        if (top + x < rows && left + y < columns)
          out[std::size_t(left + y) * rows + top + x] = tile[x][y];
  - name: no bank conflicts
    task: in transpose_conflict_free, lay the tile out so that a warp's lanes use different banks.
    points: 2
    hints:
      - |
        Run ./workbook profile 10 to see which line of step 2 conflicts. In which bank is tile[x][0],
        for each x from 0 to 31?
      - |
        The elements of a column are one row length apart. You want that length to be odd.
      - |
        __shared__ float tile[32][33];
        Nothing else changes. A template parameter for the padding lets one kernel serve both steps.
  - name: more loads in flight
    task: in transpose_fast, give each thread at least four elements of the tile.
    points: 3
    hints:
      - |
        Keep the tile, and launch a block with fewer rows than the tile has. Each thread then loops
        over several rows, both when loading and when storing.
      - |
        Try a tile of 64 by 64, padded, and a block of 64 by 8. The grid still counts tiles, so
        divide by the tile's side and not by the block's. There is one barrier, between the loops.
      - |
        #pragma unroll
        for (int first = 0; first < 64; first += 8) {
          int y = first + threadIdx.y;
          ... the load of step 3 ...
        }
