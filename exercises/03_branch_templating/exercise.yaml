title: Branches, templates and divergence
file: branch.cu
steps:
  - name: the flag as an argument
    task: write one kernel that repeats sinf or cosf as its flag says, and launch it in apply_with_flag.
    points: 2
    hints:
      - |
        This is the first kernel of exercise 01, with a loop where the multiplication was.
      - |
        Pass `repeats` and `use_sine` on to the kernel. Each repeat works on the result of the one
        before, so keep the value in a variable. Remember the guard, and n = 0.
      - |
        float x = in[i];
        for (int k = 0; k < repeats; ++k) x = use_sine ? sinf(x) : cosf(x);
        out[i] = x;
  - name: the flag as a template parameter
    task: make the flag a template parameter of the kernel, and choose the kernel in apply_templated.
    points: 2
    hints:
      - |
        The body of the kernel stays as it is. Only the place where use_sine is declared changes.
      - |
        Put template <bool use_sine> before the kernel, and take the flag out of its arguments. The
        host's flag is not a constant, so you need two launches and an `if`.
      - |
        if (use_sine) {
          your_kernel<true><<<blocks, 256>>>(in, out, n, repeats);
        } else {
          ...
        }
  - name: a flag for each element
    task: in apply_divergent, launch a kernel in which element i follows use_sine[i].
    points: 1
    hints:
      - |
        A template cannot help here: the flags are data, and differ from thread to thread.
      - |
        use_sine is a device pointer now, so only the kernel can read it. Take the kernel of
        step 1, and read the thread's own flag after the guard.
      - |
        const bool mine = use_sine[i];
        for (int k = 0; k < repeats; ++k) x = mine ? sinf(x) : cosf(x);
        Testing use_sine itself compiles too, but asks only whether the pointer is null.
  - name: grouped, so that warps agree
    task: in apply_grouped, let each block list its sines before its cosines, and work from that list.
    points: 3
    hints:
      - |
        The kernel has three parts: clear two counters, build the list, and do step 3 on the
        element that the list names. Each part needs the one before it to be finished by all threads.
      - |
        A sine's slot is its ticket. A cosine's slot is the last slot less its ticket. Let the spare
        threads of the last block count as cosines, without reading a flag, so that every slot is
        filled. The guard i < n then comes after the list is read.
      - |
        __shared__ std::size_t order[256];
        __shared__ int sines, cosines;
        // thread 0 clears the counters; barrier
        bool is_sine = mine < n && use_sine[mine];
        int slot = is_sine ? atomicAdd(&sines, 1) : 255 - atomicAdd(&cosines, 1);
        order[slot] = mine;
        // barrier; then work on element order[threadIdx.x], if it is below n
  - name: the fast version
    task: in apply_fast, use small_sine and small_cosine for every repeat in which they are safe.
    points: 2
    hints:
      - |
        The polynomials are right from -1 to 1. The input may be any float, but what about the
        result of a sine or a cosine?
      - |
        Start from step 2. Do the first repeat with sinf or cosf, and the others with the
        polynomial. With 0 repeats there is no first one.
      - |
        if (repeats > 0) x = use_sine ? sinf(x) : cosf(x);
        for (int k = 1; k < repeats; ++k) x = use_sine ? small_sine(x) : small_cosine(x);
        For more speed, hold float values[4], and loop over them inside the loop over k.
