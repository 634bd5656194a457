about: The event is recorded in the stream that waits for it.
step: 6
kind: stream-race
edits:
  - replace: |-
      cudaEventRecord(arrived, upload)
    with: |-
      cudaEventRecord(arrived, compute)
