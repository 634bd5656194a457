// Devices are numbered from 0, and the failure goes unread.
int main() {
  int devices;
  cudaGetDeviceCount(&devices);
  cudaSetDevice(devices);  // error: api-error
}

// Sanitizer:
//   memcheck
