build:
  like: human
  build: 0.2
  clothes: jumper
  legs_colour: "#26262b"
  hat: beanie
  hat_colour: "#26262b"
