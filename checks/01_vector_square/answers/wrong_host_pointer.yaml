about: The kernel is given the host array.
step: 3
kind: host-pointer
line: "if (i < n) out[i]"
edits:
  - replace: |-
      square_simple(device_in, device_out, n);
    with: |-
      square_simple(in, device_out, n);
