about: Distances are measured from the first value, which may be an outlier.
step: 4
kind: wrong-output
says: "x[0]"
edits:
  - replace: |-
      __host__ __device__ Summary operator()(double x) const { return {1.0, x, 0.0}; }
    with: |-
      double first;
      __host__ __device__ Summary operator()(double x) const {
        return {1.0, x - first, (x - first) * (x - first)};
      }
  - replace: |-
      a.squares + b.squares + a.count * share * gap * gap
    with: |-
      a.squares + b.squares
  - replace: |-
      const Summary empty{0.0, 0.0, 0.0};
    with: |-
      const Summary empty{0.0, 0.0, 0.0};
      double first = 0;
      cudaMemcpy(&first, x, sizeof first, cudaMemcpyDeviceToHost);
  - replace: |-
      Summarise{}
    with: |-
      Summarise{first}
  - replace: |-
      {all.mean, all.squares / n}
    with: |-
      {first + all.mean, all.squares / n - all.mean * all.mean}
