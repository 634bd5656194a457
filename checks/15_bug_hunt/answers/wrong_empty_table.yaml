about: The totals of an empty table are not cleared.
step: 2
kind: wrong-output
says: "return early"
edits:
  - replace: |-
      // Mended: cudaMemset counts bytes.
    with: |-
      if (height == 0) return;
