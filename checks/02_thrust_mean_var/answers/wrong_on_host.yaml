about: Thrust finds the mean, and the host the variance.
step: 2
kind: technique
says: "on the host"
edits:
  - replace: |-
      const double squares =
            thrust::transform_reduce(thrust::device, x, x + n, SquaredDistance{mean}, 0.0, Add{});
    with: |-
      std::vector<double> values(n);
      cudaMemcpy(values.data(), x, n * sizeof(double), cudaMemcpyDeviceToHost);
      double squares = 0;
      for (const double value : values) squares += SquaredDistance{mean}(value);
