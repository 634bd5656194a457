about: cudaMemcpy fills and empties the managed array.
step: 2
kind: technique
says: "no cudaMemcpy"
edits:
  - replace: |-
      std::copy(in, in + n, managed);
    with: |-
      cudaMemcpy(managed, in, n * sizeof(double), cudaMemcpyDefault);
  - replace: |-
      std::copy(managed, managed + n, out);
    with: |-
      cudaMemcpy(out, managed, n * sizeof(double), cudaMemcpyDefault);
