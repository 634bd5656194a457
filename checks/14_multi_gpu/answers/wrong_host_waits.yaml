about: The host waits for the events, in place of the streams.
step: 4
kind: technique
says: "the host waited"
edits:
  - replace: |-
      cudaStreamWaitEvent(parts[k].stream, sent[k - 1])
    with: |-
      cudaEventSynchronize(sent[k - 1])
  - replace: |-
      cudaStreamWaitEvent(parts[k - 1].stream, sent[k])
    with: |-
      cudaEventSynchronize(sent[k])
