about: Lanes find their equals with __match_any_sync, and there is no table.
edits:
  - replace: |-
      const Run run = find_run(pixel);
    with: |-
      const unsigned equals = __match_any_sync(whole_warp, pixel);
      const Run run{unsigned(__popc(equals)), equals >> threadIdx.x == 1};
  - replace: |-
      add_hits(tally, hits, slot_for(place), pixel, run.length);
    with: |-
      atomicAdd(&hits[pixel], run.length);
