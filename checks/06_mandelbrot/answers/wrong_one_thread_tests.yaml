about: Thread 0 tests the whole border, while the others wait at the barrier.
step: 2
kind: technique
says: "one thread"
edits:
  - replace: |-
      for (int i = thread + block_size; agrees && i < length; i += block_size) {
    with: |-
      for (int i = 1; thread == 0 && agrees && i < length; ++i) {
  - replace: |-
      min(thread, length - 1)
    with: |-
      0
