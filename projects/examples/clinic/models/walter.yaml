build:
  like: human
  build: 0.75
  hair: balding
  hair_colour: "#a9a49c"
  beard: none
  clothes: jumper
  clothes_colour: "#9a5a3c"
  legs_colour: "#4a4f58"
