about: Tiles of one row, and a single thread that looks back.
edits:
  - replace: |-
      rows = 32
    with: |-
      rows = 1
  - replace: |-
      unsigned running = 0;  // the lanes that have found a running sum
        for (int other = tile - 1 - lane(); running == 0; other -= warp_size) {
          Word word = other < 0 ? running_flag : 0;  // before the first tile, the running sum is 0
          while (word == 0) word = atomicAdd(&status[other], 0);
          running = __ballot_sync(all_lanes, (word & running_flag) != 0);
          // The nearest running sum already covers all the tiles behind it.
          const bool needed = running == 0 || lane() < __ffs(running);
          before += from_last_lane(warp_scan(needed ? word & sum_bits : 0));
        }
    with: |-
      for (int other = tile - 1; lane() == 0 && other >= 0; --other) {
        Word word = 0;
        while (word == 0) word = *static_cast<volatile Word*>(&status[other]);
        before += word & sum_bits;
        if ((word & running_flag) != 0) break;
      }
