about: Step 5 has only the table of the block.
edits:
  - replace: |-
      const Run run = find_run(pixel);
    with: |-
      const Run run{1, true};
