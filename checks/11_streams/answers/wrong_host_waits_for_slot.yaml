about: The host waits for the slot, in place of the stream.
step: 4
kind: technique
says: "the host waited"
edits:
  - replace: |-
      cudaStreamWaitEvent(upload, emptied[slot])
    with: |-
      cudaEventSynchronize(emptied[slot])
