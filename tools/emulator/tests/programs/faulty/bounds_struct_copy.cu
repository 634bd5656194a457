// The overrun is a copy of a whole struct.
struct Particle {
  float position[3], velocity[3];
};

__device__ Particle at_rest(float x) {
  return {{x, 0, 0}, {}};
}

__global__ void place(Particle* particles) {
  particles[threadIdx.x] = at_rest(threadIdx.x);  // error: out-of-bounds
}

int main() {
  Particle* particles;
  cudaMalloc(&particles, 30 * sizeof(Particle));
  place<<<1, 32>>>(particles);
  cudaFree(particles);
}

// Sanitizer:
//   memcheck
