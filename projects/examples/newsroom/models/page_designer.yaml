build:
  like: runner
  hair: ponytail
  clothes: tee
  clothes_colour: "#ee6f4d"
  legs_colour: "#30405e"
  glasses: square
