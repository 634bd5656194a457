about: Cosine stops once it has settled.
step: 5
kind: technique
says: "skipped"
edits:
  - replace: |-
      int k = 1; k < repeats;
    with: |-
      int k = 1; k < repeats && (use_sine || k < 50);
