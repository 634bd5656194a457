about: A z that has overflowed to NaN is taken not to have escaped.
step: 2
kind: wrong-output
edits:
  - replace: |-
      return fmaf(z.re, z.re, z.im * z.im) < 4;
    with: |-
      return !(fmaf(z.re, z.re, z.im * z.im) >= 4);
