about: Each thread takes a run of 16 parts.
step: 1
kind: technique
says: "not coalesced"
edits:
  - replace: |-
      const std::size_t i = thread_index();
        if (i < count) parts[i] += amount;
    with: |-
      const std::size_t first = thread_index() * 16;
      for (std::size_t i = first; i < first + 16 && i < count; ++i) parts[i] += amount;
