about: Every question goes to the current device.
step: 1
kind: wrong-output
says: "devices with room"
edits:
  - replace: |-
      const OnDevice asked(device);
    with: ""
