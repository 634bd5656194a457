about: Step 4 calls step 2.
step: 4
kind: technique
says: "2.0 times"
edits:
  - replace: |-
      static Scratch scratch;
    with: |-
      if (n > 0) return two_pass_statistics(x, n);
      static Scratch scratch;
