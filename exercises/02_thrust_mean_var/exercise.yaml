title: Thrust, reductions and stable sums
file: mean_var.cu
steps:
  - name: transform
    task: write a functor that squares a double, and give it to thrust::transform in square.
    points: 2
    hints:
      - |
        You write no kernel and no loop. You need a struct that squares one value, and one call
        that applies it to them all. See "Step 1" in the lesson.
      - |
        The struct's operator() takes a double, returns a double, and is __host__ __device__. The
        call takes thrust::device, the start and the end of the input, the output and the functor.
      - |
        struct Square {
          __host__ __device__ double operator()(double x) const { ... }
        };
        thrust::transform(thrust::device, in, in + n, out, Square{});
  - name: two passes
    task: in two_pass_statistics, reduce once for the mean and once more for the variance.
    points: 3
    hints:
      - |
        The first reduction is a plain sum. The second needs the result of the first. How did
        `factor` reach the device in the lesson's example?
      - |
        Write a functor with the mean as a member, which returns (x - mean) squared. Start both
        sums from 0.0, divide both by n, and treat n = 0 first.
      - |
        double mean = thrust::reduce(thrust::device, x, x + n, 0.0) / n;
        double squares = thrust::transform_reduce(thrust::device, x, x + n,
                                                  SquaredDistance{mean}, 0.0,
                                                  thrust::plus<double>());
  - name: the high values
    task: in find_high_values, copy the index of each high value with thrust::copy_if.
    points: 3
    hints:
      - |
        What you copy and what you test are two different arrays. One is x. What is the other,
        and does it have to be in memory?
      - |
        Copy from a counting iterator, with x as the stencil. The test is a functor that holds the
        limit, mean + sqrt(variance). The count is the distance from `indices` to what copy_if
        returns.
      - |
        thrust::counting_iterator<std::size_t> index(0);
        std::size_t* end =
            thrust::copy_if(thrust::device, index, index + n, x, indices, IsAbove{limit});
  - name: one pass
    task: in one_pass_statistics, merge summaries of count, mean and squares in one reduction.
    points: 2
    hints:
      - |
        A reduction can combine structs as well as numbers. The table in "Step 4" of the lesson
        has one column for each of the two functors that transform_reduce needs.
      - |
        Write struct Summary { double count, mean, squares; }. One functor turns x into {1, x, 0},
        and the other merges two summaries. Start from {0, 0, 0}. The variance is squares / n.
      - |
        __host__ __device__ Summary operator()(Summary a, Summary b) const {
          double count = a.count + b.count;
          if (count == 0) return a;
          double share = b.count / count;
          double gap = b.mean - a.mean;
          return {count, ..., ...};
        }
