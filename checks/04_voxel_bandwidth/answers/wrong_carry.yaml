about: One 32-bit addition serves both halves.
step: 2
kind: wrong-output
says: "carries"
edits:
  - replace: |-
      make_uint4(__vadd2(pack.x, both), __vadd2(pack.y, both), __vadd2(pack.z, both),
                          __vadd2(pack.w, both))
    with: |-
      make_uint4(pack.x + both, pack.y + both, pack.z + both, pack.w + both)
