about: Threads add to a pixel with +=.
step: 1
kind: data-race
line: "hits[pixel] += 1"
edits:
  - replace: |-
      atomicAdd(&hits[pixel], 1U);
    with: |-
      hits[pixel] += 1;
