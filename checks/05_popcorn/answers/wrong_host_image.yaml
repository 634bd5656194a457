about: The colour kernel is given the host picture.
step: 4
kind: host-pointer
edits:
  - replace: |-
      colour_hits(hits.data(), colours.data(),
    with: |-
      colour_hits(hits.data(), image,
