about: Spare threads leave early, so their slots are never filled.
step: 4
kind: unset-memory
edits:
  - replace: |-
      const bool is_sine = mine < n && use_sine[mine];
    with: |-
      if (mine >= n) return;
      const bool is_sine = use_sine[mine];
