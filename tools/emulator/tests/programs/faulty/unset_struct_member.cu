// One member is never set, and is used after the struct has been copied.
struct Body {
  float position, speed;
};

__global__ void place(Body* bodies) {
  bodies[threadIdx.x].position = threadIdx.x;
}
__global__ void copy(const Body* in, Body* out) {
  out[threadIdx.x] = in[threadIdx.x];
}

__global__ void move(Body* bodies) {
  bodies[threadIdx.x].position += bodies[threadIdx.x].speed;  // error: unset-memory
}

int main() {
  Body* bodies;
  cudaMalloc(&bodies, 16 * sizeof(Body));
  place<<<1, 8>>>(bodies);
  copy<<<1, 8>>>(bodies, bodies + 8);
  move<<<1, 8>>>(bodies + 8);
  cudaFree(bodies);
}

// Sanitizer:
//   initcheck
