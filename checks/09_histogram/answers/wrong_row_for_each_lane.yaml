about: The lane is the first index, so the bank still depends on the byte.
step: 4
kind: technique
says: "bank conflicts"
edits:
  - replace: |-
      table[bin_count][lanes]
    with: |-
      table[lanes][bin_count]
  - replace: |-
      table[bin][lane] = 0
    with: |-
      table[lane][bin] = 0
  - replace: |-
      table[value][lane]
    with: |-
      table[lane][value]
  - replace: |-
      table[bin][(lane + k) % lanes]
    with: |-
      table[k][bin]
