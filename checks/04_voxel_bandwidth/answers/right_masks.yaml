about: A thread for each voxel in step 1, and masks in place of __vadd2.
edits:
  - replace: |-
      if (i < count) parts[i] += amount;
    with: |-
      if (2 * i >= count) return;
      parts[2 * i] += amount;
      parts[2 * i + 1] += amount;
  - replace: |-
      blocks_for(count)
    with: |-
      blocks_for(n)
  - replace: |-
      const unsigned both = amount * 0x10001u;  // the amount in each half
        return make_uint4(__vadd2(pack.x, both), __vadd2(pack.y, both), __vadd2(pack.z, both),
                          __vadd2(pack.w, both));
    with: |-
      const auto add = [=](unsigned word) {
        return ((word + amount) & 0xffff) | ((word >> 16) + amount) << 16;
      };
      return {add(pack.x), add(pack.y), add(pack.z), add(pack.w)};
