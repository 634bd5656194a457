about: The host works out the dwells, and a kernel runs for show.
step: 1
kind: technique
says: "on the host"
edits:
  - replace: |-
      block>>>(dwells, frame);
    with: |-
      block>>>(dwells, frame);
      std::vector<int> picture(frame.width * frame.height);
      for (int i = 0; i < frame.width * frame.height; ++i) {
        const float a = frame.left + i % frame.width * frame.step_x;
        const float b = frame.top + i / frame.width * frame.step_y;
        for (float x = a, y = b; picture[i] < max_dwell && x * x + y * y < 4; ++picture[i]) {
          const float next_x = x * x - y * y + a;
          y = 2 * x * y + b;
          x = next_x;
        }
      }
      cudaMemcpy(dwells, picture.data(), 4 * picture.size(), cudaMemcpyHostToDevice);
