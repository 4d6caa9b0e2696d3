package cast

const none = "none"

// presets are whole designs, but for what plainPerson and plainAnimal give. Those with a coat have four legs.
var presets = []design{
	{Like: "human"},
	{Like: "woman", Height: new(1.7), Build: new(0.2), Skin: "#e9b48c", Hair: "long", HairColour: "#a8481f",
		Clothes: "dress", ClothesColour: "#2f9c8f", TrimColour: "#fbe9c6", ShoesColour: "#8c3b32"},
	{Like: "boss", Height: new(1.78), Build: new(0.9), Skin: "#eab596", Hair: "balding", HairColour: "#a9a9ad", Beard: "moustache",
		Clothes: "suit", ClothesColour: "#454c63", TrimColour: "#cf4040", LegsColour: "#3a4054", ShoesColour: "#2c2523"},
	{Like: "clerk", Height: new(1.68), Build: new(0.25), Skin: "#f3cda6", Hair: "bob", HairColour: "#26222b", Glasses: "round",
		Clothes: "jumper", ClothesColour: "#e5ae35", LegsColour: "#5b4466", ShoesColour: "#33292b"},
	{Like: "reporter", Height: new(1.84), Skin: "#96603e", Hair: "curly", HairColour: "#261b18",
		Clothes: "coat", ClothesColour: "#c79b5e", TrimColour: "#3d7a5a", LegsColour: "#474343"},
	{Like: "artist", Height: new(1.82), Build: new(0.15), Skin: "#f0c2a2", HairColour: "#b8642a", Beard: "full", Hat: "beanie",
		HatColour: "#3b8577", Clothes: "jumper", ClothesColour: "#8a5fb8", LegsColour: "#33363f"},
	{Like: "doctor", Height: new(1.72), Build: new(0.3), Skin: "#b97f56", Hair: "bun", HairColour: "#33221c", Glasses: "square",
		Clothes: "coat", ClothesColour: "#f3f4f2", TrimColour: "#4aa8b8", LegsColour: "#3c8796", ShoesColour: "#494f5a"},
	{Like: "waiter", Height: new(1.86), Build: new(0.2), Skin: "#dca679", HairColour: "#1f1b1e", Beard: "moustache",
		Clothes: "waistcoat", ClothesColour: "#8f2c3b", TrimColour: "#25232a", LegsColour: "#2b2a31", ShoesColour: "#1f1d20"},
	{Like: "elder", Height: new(1.6), Build: new(0.6), Skin: "#efc3a8", Hair: "bun", HairColour: "#dedde2", Glasses: "round",
		Clothes: "dress", ClothesColour: "#b56a94", ShoesColour: "#4d3b48"},
	{Like: "runner", Height: new(1.74), Build: new(0.15), Skin: "#7a4a31", Hair: "ponytail", HairColour: "#1e1719",
		Clothes: "shorts", ClothesColour: "#ee6f4d", LegsColour: "#30405e", ShoesColour: "#49b8c4"},
	{Like: "child", Height: new(1.2), Build: new(0.3), Skin: "#f5c9a5", Hair: "spiky", HairColour: "#e2b04a",
		Clothes: "shorts", ClothesColour: "#5fae4e", LegsColour: "#3f5c93", ShoesColour: "#d2483f"},
	{Like: "farmer", Height: new(1.76), Build: new(0.75), Skin: "#eeb08a", HairColour: "#8a5530", Beard: "moustache", Hat: "straw",
		HatColour: "#e6c36a", Clothes: "overalls", ClothesColour: "#3f6db0", TrimColour: "#cf4b3f", ShoesColour: "#4d6b3c"},
	{Like: "cow", Height: new(1.2), Build: new(0.7), Body: new(0.55), Legs: new(0.4), Neck: new(0.2), Head: new(0.75), Muzzle: new(0.9),
		Horns: new(0.45), Tail: "tuft", Collar: "bell", Coat: "#f6f1e7", Patches: new(0.5), PatchColour: "#3d3535", Skin: "#f2aba2"},
	{Like: "sheep", Height: new(0.75), Build: new(0.7), Body: new(0.15), Legs: new(0.4), Neck: new(0.15), Head: new(0.55), Muzzle: new(0.3),
		Tail: "stub", Coat: "#fff8ea", Wool: new(0.85), PatchColour: "#8d766c", Skin: "#d3b5a6"},
	{Like: "dog", Height: new(0.55), Build: new(0.3), Body: new(0.3), Legs: new(0.45), Neck: new(0.25), Head: new(0.75), Muzzle: new(0.45),
		Ears: "floppy", Tail: "brush", Feet: "paws", Collar: "plain", Coat: "#d99a52", Patches: new(0.2), PatchColour: "#7d4a28", Skin: "#fbeed8"},
}

var (
	plainPerson = design{Height: new(1.8), Build: new(0.35), Head: new(0.5), Skin: "#f0bd98", Hair: "short", HairColour: "#5d3a24",
		Beard: none, Glasses: none, Clothes: "tee", ClothesColour: "#3f7fd0", TrimColour: "#f4f1e8", LegsColour: "#3b4459",
		ShoesColour: "#8a5a38", Hat: none, HatColour: "#c8504a"}
	plainAnimal = design{Horns: new(0.0), Ears: "side", Feet: "hooves", Collar: none, Patches: new(0.0), Wool: new(0.0)}
)

// preset returns a preset with all of its controls set; for an unknown name, the first.
func preset(name string) (whole design, known bool) {
	own := presets[0]
	for _, p := range presets {
		if p.Like == name {
			own, known = p, true
		}
	}
	whole, controls := plainPerson, personControls
	if own.Coat != "" {
		whole, controls = plainAnimal, animalControls
	}
	whole.Like = own.Like
	for _, c := range controls {
		if c.Given(own) {
			c.Copy(&whole, own)
		}
	}
	return whole, known
}
