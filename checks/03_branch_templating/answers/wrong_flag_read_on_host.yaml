about: The host reads a flag through the device pointer.
step: 3
kind: device-pointer
line: "use_sine[0]"
edits:
  - replace: |-
      divergent_kernel<<<
    with: |-
      if (n == 1) return apply_templated(in, out, n, repeats, use_sine[0]);
      divergent_kernel<<<
