about: The counts go to the host and back between the kernels.
step: 4
kind: technique
says: "were copied"
edits:
  - replace: |-
      colour_hits(hits.data(), colours.data(),
    with: |-
      hits = DeviceBuffer<unsigned>(hits.to_host());
      colour_hits(hits.data(), colours.data(),
