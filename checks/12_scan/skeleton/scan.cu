// Exercise 12: scan and compaction. The lesson is README.md, and scan.hpp says what each function
// must do. Check your work with ./workbook check 12
#include "scan.hpp"

#include "common/check.hpp"

void scan_warps(const unsigned* in, unsigned* out, std::size_t n) {
  // TODO (step 1): write a __device__ function that scans one value from each lane of a warp, and
  // a kernel that uses it.
}

void scan_blocks(const unsigned* in, unsigned* out, std::size_t n) {
  // TODO (step 2): in blocks of 256 threads, scan each warp, and then add the totals of the
  // block's earlier warps.
}

void scan_grid(const unsigned* in, unsigned* out, std::size_t n, Word* workspace) {
  // TODO (step 3): scan each block and keep its total, scan the totals, and then add to each block
  // the sum of all earlier ones.
}

void scan_one_pass(const unsigned* in, unsigned* out, std::size_t n, Word* workspace) {
  // TODO (step 4): in one kernel, let each block load a tile, learn the sum of the earlier tiles
  // through the workspace, and write its results.
}

std::size_t compact(const unsigned* in, unsigned* out, std::size_t n, unsigned limit,
                    Word* workspace) {
  // TODO (step 5): find each kept element's place by scanning 1s and 0s, write it there, and
  // return the number kept.
  return 0;
}
