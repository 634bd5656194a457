about: The weights of the first call are kept for ever.
step: 2
kind: wrong-output
says: "every call"
edits:
  - replace: |-
      void set_weights(const Weights& weights) {
    with: |-
      void set_weights(const Weights& weights) {
        static int calls = 0;
        if (calls++ > 0) return;
