about: Each chunk waits for the one just before it.
step: 4
kind: technique
says: "nothing can overlap"
edits:
  - replace: |-
      cudaStreamWaitEvent(upload, emptied[slot])
    with: |-
      cudaStreamWaitEvent(upload, emptied[(slot + slots - 1) % slots])
