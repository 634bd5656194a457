about: The loop never moves on.
step: 2
kind: endless-loop
line: for (std::size_t i = first
edits:
  - replace: i += stride
    with: i += 0 * stride
