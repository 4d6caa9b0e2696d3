build:
  like: human
  clothes: suit
  legs_colour: "#27324f"
  beard: moustache
  hat: cap
  hat_colour: "#27324f"
