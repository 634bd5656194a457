about: The three colours are set one by one, and the opacity is forgotten.
step: 3
kind: wrong-output
says: "the opacity of all"
edits:
  - replace: |-
      image[i] = {shade(palette.red, strength), shade(palette.green, strength),
                      shade(palette.blue, strength), 255};
    with: |-
      image[i].red = shade(palette.red, strength);
      image[i].green = shade(palette.green, strength);
      image[i].blue = shade(palette.blue, strength);
