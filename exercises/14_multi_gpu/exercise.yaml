title: Several GPUs, and halo exchange
file: multi_gpu.cu
steps:
  - name: find the devices
    task: in find_devices, list the devices that have enough memory free.
    points: 2
    hints:
      - |
        Loop over the devices that cudaGetDeviceCount reports, and ask each in turn.
      - |
        cudaMemGetInfo takes no device number: it answers for the current device. An OnDevice in
        the loop's body makes each one current, and puts the old one back.
      - |
        const OnDevice scope(device);
        std::size_t available = 0, total = 0;
        CUDA_CHECK(cudaMemGetInfo(&available, &total));
        if (available >= bytes) devices[found++] = device;
  - name: split the rod
    task: in diffuse_once, give each device a part with its halo, and run them all together.
    points: 3
    hints:
      - |
        Write three helpers, which steps 3 and 4 will use again: one makes the parts, one uploads
        a part, and one downloads and frees them all. Allocate on each part's own device.
      - |
        Part k covers n * k / count up to n * (k + 1) / count; leave out the empty ones. Upload one
        more cell on each side where the rod has one. Where it has none, clear the halo cell.
      - |
        Cell c of a part is in[first + c - 1]. So an inner part copies size + 2 floats from
        in + first - 1 to now, and the first part copies one fewer, from in to now + 1. Queue the
        upload, advance and download of every part, and only then synchronise the streams.
  - name: exchange the halos
    task: in diffuse, copy the edges between neighbouring parts after every step.
    points: 3
    hints:
      - |
        After a step, each part's halo cells are out of date, and its neighbours have the new
        values. Advance all the parts, then exchange, and repeat.
      - |
        Each pair of neighbours needs two cudaMemcpyPeer calls of one float. The two arrays take
        turns, so the halo cells at the ends of the rod must be 0 in both.
      - |
        For neighbours left and right:
            right.now[0]             gets  left.now[left.size]
            left.now[left.size + 1]  gets  right.now[1]
  - name: wait only for the neighbours
    task: in diffuse_async, send the edges in streams, and order the parts with events.
    points: 2
    hints:
      - |
        cudaMemcpyPeerAsync is ordered only within its stream. A copy must follow the kernel that
        made the value, and come before the kernel that needs it. Those are in different streams.
      - |
        Put each copy in the sender's stream, and record an event there after it. Each part's
        stream then waits for the events of both its neighbours. Make a part's event while its
        device is current.
      - |
        Each step is three loops over the parts:
            advance
            send both edges in the part's own stream, and record sent[k] there
            make the part's stream wait for sent[k - 1] and sent[k + 1]
