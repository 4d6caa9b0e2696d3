package readtest

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/beside"
	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// Awkward returns a model with all that a Model allows and glTF does not: a skin with two roots and a repeated joint, a
// part both skinned and rigid, narrow tracks of weights, keys at one moment, an empty clip and untidy vertices.
func Awkward() *model.Model {
	hand, up := anim.Identity(), []mgl32.Vec3{{0, 1, 0}, {0, 1, 0}, {0, 2, 0}}
	hand.Translation = mgl32.Vec3{1, 2, 3}
	rigid := &model.Mesh{Positions: []mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}, Indices: []uint32{0, 1, 2}, Material: -1}
	skinned := &model.Mesh{
		Positions: rigid.Positions, Indices: rigid.Indices, Normals: []mgl32.Vec3{{}, {0, 3, 0}, {0, 1, 0}}, Colours: []mgl32.Vec4{{2, 0, 0, 1}, {}, {}},
		Joints: [][4]uint16{{0, 0, 1, 2}, {1, 2, 0, 0}, {3, 1, 0, 0}}, Weights: []mgl32.Vec4{{0.5, 0.5}, {0.25, 0.75}, {1}},
		Morphs: []model.Morph{{Name: "smile", Positions: up}, {Name: "frown"}, {Name: "blink", Positions: up, Normals: up}},
	}
	paint := model.Matte("paint", mgl32.Vec3{1, 0, 0})
	paint.Emissive = mgl32.Vec3{4, 2, 0}
	paint.ColourMap = &model.Texture{UVSet: 1, WrapU: model.Mirror, Transform: mgl32.Translate2D(1, 2).Mul3(mgl32.HomogRotate2D(1)).Mul3(mgl32.Scale2D(2, -3))}
	same := mgl32.Ident4()
	return &model.Model{
		Skeleton:  anim.Skeleton{Names: []string{"hips", "hand", "loose"}, Parents: []int{-1, 0, -1}, Rest: []anim.Transform{anim.Identity(), hand, anim.Identity()}, Weights: []float32{0, 0.25, 0}},
		Skins:     []model.Skin{{Joints: []int{0, 1, 2, 1}, InverseBind: []mgl32.Mat4{same, same, same, mgl32.Translate3D(0, 5, 0)}}},
		Parts:     []model.Part{{Name: "body", Joint: 1, Meshes: []*model.Mesh{skinned, rigid}}},
		Materials: []model.Material{paint, model.Matte("pale", mgl32.Vec3{1, 1, 1})},
		Images:    []model.Image{beside.Placeholder()},
		Clips: []anim.Clip{{
			Name: "all", Duration: 3, Loops: true, Parts: []string{rig.Legs}, Events: []anim.Event{{Time: 1, Kind: anim.SoundEvent, Name: "step"}},
			Root: anim.Track{Times: []float32{0, 2}, Values: []float32{0, 0, 0, 0, 4, 0}},
			Tracks: []anim.Track{
				{Target: 1, Property: anim.Translation, Interpolation: anim.Cubic, Times: []float32{0, 1}, Values: []float32{0, 0, 0, 1, 0, 0, 1, 1, 1, 2, 0, 0, 3, 0, 0, 9, 9, 9}},
				{Target: 0, Property: anim.Rotation, Times: []float32{0, 1, 1}, Values: []float32{0, 0, 0, 1, 0, 0.6, 0, 0.8, 1, 0, 0, 0}},
				{Target: 0, Property: anim.Weights, Interpolation: anim.Step, Times: []float32{0, 0.5, 2}, Values: []float32{0, 1, 0.5}},
				{Target: 2, Property: anim.Weights, Interpolation: anim.Cubic, Times: []float32{0.25, 1.5}, Values: []float32{0, 0, 0, 0, 1, 0}},
			},
		}, {Name: "still", Duration: 1}},
		Rig: rig.Rig{
			Map: rig.Map{rig.Hips: 0, rig.Left.Of(rig.Hand): 1}, Limits: map[int]rig.Limit{1: {Max: anim.Angles{10, 20, 30}}},
			Chains: []rig.Chain{{Name: "arm", Joints: []int{0, 1}}}, Sockets: []rig.Socket{{Name: "grip", Joint: 1, Turn: anim.Angles{90}}},
			Faces: []rig.Face{{Name: "happy", Morphs: []rig.Weight{{Index: 2, Value: 1}}, Swaps: []rig.Swap{{Material: 0, With: 1}}}},
		},
	}
}
