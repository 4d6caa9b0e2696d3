// Package gallery makes the built-in props; the characters are in gallery/cast. Each stands on the origin, in metres, facing +Z.
package gallery

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// The names that other code needs.
const (
	Human     = "human"
	Box       = "box"
	Cylinder  = "cylinder"
	Sphere    = "sphere"
	Wall      = "wall"
	Doorway   = "doorway"
	Marker    = "marker"
	Route     = "route"
	Zone      = "zone"
	Light     = "light"
	Spotlight = "spotlight"
	Camera    = "camera"
)

// Category is a part of the gallery.
type Category string

// The categories of props. The last two have no models.
const (
	Building  Category = "Building"
	Furniture Category = "Furniture"
	Nature    Category = "Nature"
	Shop      Category = "Shop"
	Things    Category = "Things"
	Helpers   Category = "Helpers"
	Lighting  Category = "Lights and cameras"
)

// Design is one of the gallery's props, before it has a size and a colour of its own.
type Design struct {
	Name     string
	Category Category
	Size     mgl64.Vec3 // metres; zero for one that has none
	Colour   string     // of its main part
	About    string
	Slight   bool // it is in nobody's way, unless it is given a collider

	build   func(*kit)
	repeats [3]bool // the axes along which it is built to measure; along the others it is stretched
}

var all = [3]bool{true, true, true}

type metres = mgl64.Vec3

var designs = []Design{
	{"floor", Building, metres{4, 0.1, 4}, "#cfa36e", "Boards to walk on, for a room or an upper storey.", false, floor, all},
	{Wall, Building, metres{4, 2.5, 0.2}, "#e6d5b4", "Blocks walking and sight.", false, wall, all},
	{Doorway, Building, metres{1.4, 2.5, 0.2}, "#e6d5b4", "A piece of wall that can be walked and seen through.", false, doorway, all},
	{"door", Building, metres{1.4, 2.5, 0.2}, "#e6d5b4", "Characters open it by hand. It can be locked.", false, door, all},
	{"window", Building, metres{2, 2.5, 0.2}, "#e6d5b4", "A piece of wall with panes. It blocks sight too.", false, window, all},
	{"stairs", Building, metres{1.4, 2.55, 4.5}, "#c8955c", "Steps up from the front. Higher stairs have more of them.", false, stairs, all},
	{"ramp", Building, metres{1.6, 1, 4}, "#c8955c", "A slope up from the front.", false, ramp, all},
	{"lift", Building, metres{1.8, 5, 1.8}, "#4f7f9c", "Characters ride it between its floors.", false, lift, all},
	{"fence", Building, metres{4, 1.1, 0.12}, "#f0e6d0", "Pickets, low enough to see over.", false, fence, all},
	{"shed", Building, metres{3.6, 3, 3.2}, "#b5674a", "A hut that can be walked into.", false, shed, all},
	{"cottage", Building, metres{5.5, 4.2, 4}, "#f3e3c3", "A small house, to be seen from outside.", false, cottage, [3]bool{}},
	{"table", Furniture, metres{1.3, 0.75, 0.85}, "#c8955c", "To put things on.", false, table, all},
	{"chair", Furniture, metres{0.48, 0.9, 0.48}, "#c9503f", "A seat. A wide one is a bench.", false, chair, all},
	{"bed", Furniture, metres{1.1, 0.9, 2.1}, "#4f7fc0", "A wide one has more pillows.", false, bed, all},
	{"desk", Furniture, metres{1.4, 0.75, 0.7}, "#c8955c", "With drawers, and room for knees at the front.", false, desk, all},
	{"shelf", Furniture, metres{1.1, 1.8, 0.34}, "#a9764a", "A bookcase, with its books.", false, shelf, all},
	{"counter", Furniture, metres{2.6, 1.05, 0.7}, "#3f7f78", "For a bar, a shop or a reception.", false, counter, all},
	{"lamp", Furniture, metres{0.44, 1.7, 0.44}, "#3a4150", "It shines on what is near.", false, lamp, [3]bool{1: true}},
	{"tree", Nature, metres{3, 4.5, 3}, "#63a04c", "Its crown can be walked under.", false, tree, [3]bool{}},
	{"bush", Nature, metres{1.4, 1, 1.2}, "#55924a", "A shrub with berries.", false, bush, [3]bool{}},
	{"trough", Nature, metres{1.6, 0.55, 0.6}, "#a9805a", "Water for animals.", false, trough, all},
	{"kennel", Nature, metres{1, 1.05, 1.1}, "#5b8fb9", "A dog's house, to be seen from outside.", false, kennel, [3]bool{}},
	{"hay", Nature, metres{1, 0.5, 0.6}, "#e2c063", "A bale.", false, hay, all},
	{"flowers", Nature, metres{0.6, 0.5, 0.55}, "#e8627c", "A clump in bloom.", true, flowers, [3]bool{}},
	{"leaves", Nature, metres{1, 0.04, 1}, "#d9772f", "Fallen, to be swept up.", true, leaves, [3]bool{}},
	{"fruit_stand", Shop, metres{1.5, 1, 0.7}, "#4f8a5b", "Trays of fruit. A customer can pick an apple.", false, fruitStand, [3]bool{0: true}},
	{"bread_stand", Shop, metres{1.5, 1, 0.7}, "#a9764a", "A baker's trays. A customer can pick a loaf.", false, breadStand, [3]bool{0: true}},
	{"groceries", Shop, metres{1.4, 1.8, 0.34}, "#a9764a", "Shelves of jars and packets. A customer can pick a jar.", false, groceries, all},
	{"till", Shop, metres{0.4, 0.36, 0.38}, "#b5413a", "A cash register for a counter, which rings up sales.", false, till, [3]bool{}},
	{"basket", Shop, metres{0.7, 0.3, 0.7}, "#c9a05c", "To put things in, low enough for a dog.", false, basket, [3]bool{}},
	{"awning", Shop, metres{2, 0.5, 0.8}, "#c9503f", "Striped cloth, to hang over a window or a stall.", true, awning, all},
	{"apple", Shop, metres{0.12, 0.12, 0.12}, "#d8402f", "Food: a fruit.", true, apple, [3]bool{}},
	{"loaf", Shop, metres{0.14, 0.12, 0.28}, "#cf8b3e", "Food: bread.", true, loaf, [3]bool{}},
	{"jar", Shop, metres{0.11, 0.16, 0.11}, "#e0a526", "Food: honey or jam.", true, jar, [3]bool{}},
	{"sausages", Shop, metres{0.46, 0.07, 0.13}, "#b9503c", "Food: meat, for a dog to run off with.", true, sausages, [3]bool{}},
	{"coin", Shop, metres{0.08, 0.014, 0.08}, "#e8b441", "Money, large enough to be noticed.", true, coin, [3]bool{}},
	{"crate", Things, metres{0.8, 0.8, 0.8}, "#cfa064", "A wooden box.", false, crate, all},
	{"barrel", Things, metres{0.7, 1, 0.7}, "#9a6a40", "Staves and hoops.", false, barrel, [3]bool{}},
	{"chest", Things, metres{0.9, 0.55, 0.6}, "#9a5a34", "For treasure, with a lid that opens and locks.", false, chest, all},
	{"computer", Things, metres{0.56, 0.46, 0.4}, "#dfe2e6", "A screen and a keyboard, for a desk.", false, computer, [3]bool{}},
	{"gramophone", Things, metres{0.5, 0.7, 0.45}, "#8a4f30", "A record player with a horn.", false, gramophone, [3]bool{}},
	{"bottle", Things, metres{0.09, 0.3, 0.09}, "#4fa56a", "Glass, with a drink in it.", true, bottle, [3]bool{}},
	{"paper", Things, metres{0.22, 0.01, 0.3}, "#fbf8f1", "A few written sheets.", true, paper, [3]bool{}},
	{"book", Things, metres{0.05, 0.24, 0.17}, "#b5413a", "To take from a shelf.", true, book, [3]bool{}},
	{"ball", Things, metres{0.3, 0.3, 0.3}, "#dd4f3f", "A toy with a stripe.", true, ball, [3]bool{}},
	{"key", Things, metres{0.08, 0.02, 0.2}, "#e8b441", "Large enough to be noticed.", true, key, [3]bool{}},
	{"broom", Things, metres{0.3, 1.15, 0.07}, "#b98a55", "Goes with the clip sweep.", true, broom, [3]bool{}},
	{"stick", Things, metres{0.06, 0.7, 0.04}, "#8a6238", "A twig to brandish.", true, stick, [3]bool{}},
	{"club", Things, metres{0.1, 0.85, 0.1}, "#8a5a34", "A knobbly cudgel.", true, club, [3]bool{}},
	{"carrot", Things, metres{0.09, 0.42, 0.09}, "#f08424", "To coax an animal with.", true, carrot, [3]bool{}},
	{Name: Box, Category: Things, Size: metres{1, 1, 1}, Colour: "#cdb28a", About: "A plain block."},
	{Name: Cylinder, Category: Things, Size: metres{1, 1, 1}, Colour: "#7fb3a5", About: "A plain drum."},
	{Name: Sphere, Category: Things, Size: metres{1, 1, 1}, Colour: "#e08a6d", About: "A plain globe."},
	{Name: Marker, Category: Helpers, About: "A place to go. Unseen in play."},
	{Name: Route, Category: Helpers, About: "A way to walk. Unseen in play."},
	{Name: Zone, Category: Helpers, Size: metres{4, 2, 4}, About: "An area. Unseen in play."},
	{Name: Light, Category: Lighting, About: "Shines all round."},
	{Name: Spotlight, Category: Lighting, About: "Shines in a cone."},
	{Name: Camera, Category: Lighting, About: "A view to look through, or to start the play with."},
}

// Designs lists the gallery's props, category by category.
func Designs() []Design { return slices.Clone(designs) }

// Find returns the design with a name, or else the zero value.
func Find(name string) Design {
	if i := slices.IndexFunc(designs, func(d Design) bool { return d.Name == name }); i >= 0 {
		return designs[i]
	}
	return Design{}
}

// Props names the gallery's props.
func Props() []string {
	names := make([]string, len(designs))
	for i, d := range designs {
		names[i] = d.Name
	}
	return names
}

// DefaultSize is the size of a prop that is given none, in metres; zero for one that has no size.
func DefaultSize(prop string) mgl64.Vec3 { return Find(prop).Size }

// Shape makes a white box, cylinder or sphere of a size. Its bevel is not stretched with it.
func Shape(prop string, size mgl32.Vec3) *model.Model {
	const widest = 0.035 // metres
	bevel := min(widest, 0.08*min(size[0], size[1], size[2]))
	half, mesh := size.Mul(0.5), &model.Mesh{}
	centre := mgl32.Translate3D(0, half[1], 0)
	switch prop {
	case Box:
		addBox(mesh, half, bevel)
	case Cylinder:
		r, h := min(half[0], half[2]), half[1]
		profile := []profilePoint{{0, -h, 0, -1}}
		profile = append(profile, arc(r-bevel, bevel-h, bevel, -90, 0, 3)...)
		profile = append(profile, arc(r-bevel, h-bevel, bevel, 0, 90, 3)...)
		addLathe(mesh, append(profile, profilePoint{0, h, 0, 1}), 40, centre.Mul4(mgl32.Scale3D(half[0]/r, 1, half[2]/r)))
	default:
		addLathe(mesh, arc(0, 0, 1, -90, 90, 20), 40, centre.Mul4(mgl32.Scale3D(half.Elem())))
	}
	surface := model.Matte(prop, mgl32.Vec3{1, 1, 1})
	surface.Roughness = 0.7
	return &model.Model{
		Skeleton:  anim.Skeleton{Names: []string{prop}, Parents: []int{-1}, Rest: []anim.Transform{anim.Identity()}},
		Parts:     []model.Part{{Name: prop, Skin: -1, Meshes: []*model.Mesh{mesh}}},
		Materials: []model.Material{surface},
	}
}
