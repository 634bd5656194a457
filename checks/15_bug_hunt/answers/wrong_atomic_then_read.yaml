about: The atomic comes first, but the count is read again.
step: 4
kind: data-race
edits:
  - replace: |-
      out[atomicAdd(count, 1ull)] = in[i];
    with: |-
      atomicAdd(count, 1ull);
      out[*count - 1] = in[i];
