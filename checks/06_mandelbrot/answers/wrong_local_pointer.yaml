about: A child is given the address of a local variable.
step: 3
kind: child-pointer
edits:
  - replace: |-
      Region region, int dwell) {
        fill_tile(tile_of_block(region), dwell,
    with: |-
      Region region, const int* dwell) {
        fill_tile(tile_of_block(region), *dwell,
  - replace: |-
      fill_region<<<tiles, block_size>>>(dwells, frame, region, dwell);
    with: |-
      const int* volatile address = &dwell;
      fill_region<<<tiles, block_size>>>(dwells, frame, region, address);
