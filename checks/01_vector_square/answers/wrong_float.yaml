about: The product is rounded to float.
step: 1
kind: wrong-output
says: "rounding"
edits:
  - replace: |-
      if (i < n) out[i] = in[i] * in[i];
    with: |-
      if (i < n) out[i] = static_cast<float>(in[i] * in[i]);
