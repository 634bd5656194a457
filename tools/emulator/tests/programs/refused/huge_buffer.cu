// A large card has room for this, and the emulator has not.
int main() {
  char* buffer;
  cudaMalloc(&buffer, size_t{30} << 30);  // error: too-large
  cudaMemset(buffer, 0, size_t{30} << 30);
  cudaFree(buffer);
}
