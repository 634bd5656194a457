about: x is read once, into a copy, and step 2 runs on that.
step: 4
kind: technique
says: "as long as x"
edits:
  - replace: |-
      static Scratch scratch;
    with: |-
      DeviceBuffer<double> copy(n);
      thrust::copy(thrust::device, x, x + n, copy.data());
      if (n > 0) return two_pass_statistics(copy.data(), n);
      static Scratch scratch;
