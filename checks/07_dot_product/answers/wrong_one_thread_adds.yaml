about: Thread 0 adds all the slots by itself.
step: 1
kind: technique
says: "one after another"
edits:
  - replace: |-
      for (int half = block_size / 2; half > 0; half /= 2) {
    with: |-
      if (t != 0) return 0;
      for (int other = 1; other < block_size; ++other) value += slots[other];
      return value;
      for (int half = 0; half > 0; half /= 2) {
