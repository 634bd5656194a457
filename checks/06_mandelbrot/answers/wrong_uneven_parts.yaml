about: Parts are all one size, so the last rows and columns are left over.
step: 3
kind: wrong-output
says: "never written"
edits:
  - replace: |-
      return {whole.x + left, whole.y + top, right - left, bottom - top};
    with: |-
      const int width = whole.width / gridDim.x, height = whole.height / gridDim.y;
      return {whole.x + int(blockIdx.x) * width, whole.y + int(blockIdx.y) * height, width, height};
