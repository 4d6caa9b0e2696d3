package gltf

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/reading"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// avatar0 is the VRM extension, of VRM 0.
type avatar0 struct {
	Humanoid struct {
		HumanBones []struct {
			Bone string
			Node int
		}
	}
	BlendShapeMaster struct {
		BlendShapeGroups []struct {
			Name, PresetName string
			Binds            []struct {
				Mesh, Index int
				Weight      float32 // to 100
			}
			MaterialValues []struct {
				MaterialName, PropertyName string
				TargetValue                [4]float32
			}
		}
	}
}

// avatar1 is the VRMC_vrm extension, of VRM 1. VRMC_vrm_animation names its bones in the same way.
type avatar1 struct {
	Humanoid struct {
		HumanBones map[string]struct{ Node int }
	}
	Expressions struct{ Preset, Custom map[string]expression }
}

type expression struct {
	MorphTargetBinds      []morphBind
	MaterialColorBinds    []colourBind
	TextureTransformBinds []slideBind
}

type colourBind struct {
	Material    int
	Type        string
	TargetValue mgl32.Vec4
}

type slideBind struct {
	Material int
	Scale    *mgl32.Vec2
	Offset   mgl32.Vec2
}

// faceNames gives the standard name of each expression that VRM calls something else.
var faceNames = map[string]string{
	"joy": "happy", "sorrow": "sad", "a": "mouth_open", "aa": "mouth_open", "fun": "relaxed", "surprise": "surprised", "fear": "afraid",
}

// humanBones gives the standard body's bone for each of VRM's. The two versions differ in the thumb.
func humanBones(thumb [3]string) map[string]rig.Bone {
	bones := map[string]rig.Bone{
		"hips": rig.Hips, "spine": rig.Spine, "chest": rig.Chest, "upperChest": rig.UpperChest, "neck": rig.Neck, "head": rig.Head, "jaw": rig.Jaw,
	}
	for _, side := range rig.Sides {
		for name, bone := range map[string]rig.Paired{
			"Eye": rig.Eye, "Shoulder": rig.Shoulder, "UpperArm": rig.UpperArm, "LowerArm": rig.Forearm, "Hand": rig.Hand,
			"UpperLeg": rig.Thigh, "LowerLeg": rig.Shin, "Foot": rig.Foot, "Toes": rig.Toes,
		} {
			bones[string(side)+name] = side.Of(bone)
		}
		for _, finger := range rig.Fingers {
			knuckles := [3]string{"Proximal", "Intermediate", "Distal"}
			if finger == "thumb" {
				knuckles = thumb
			}
			for i, knuckle := range knuckles {
				bones[string(side)+strings.ToUpper(finger[:1])+finger[1:]+knuckle] = side.Finger(finger, i+1)
			}
		}
	}
	return bones
}

// readAvatar reads VRM's bones and expressions. Without them the file is still a model, so a fault is only a warning.
func (r *reader) readAvatar() error {
	var err error
	switch e := r.doc.Extensions; {
	case e["VRMC_vrm"] != nil:
		var a avatar1
		if err = json.Unmarshal(e["VRMC_vrm"], &a); err == nil {
			r.readAvatar1(&a)
		}
	case e["VRMC_vrm_animation"] != nil:
		var a avatar1
		if err = json.Unmarshal(e["VRMC_vrm_animation"], &a); err == nil {
			r.readAvatar1(&avatar1{Humanoid: a.Humanoid})
		}
	case e["VRM"] != nil:
		r.model.Turn = 180 // VRM 0 faces -Z
		var a avatar0
		if err = json.Unmarshal(e["VRM"], &a); err == nil {
			r.readAvatar0(&a)
		}
	}
	if err != nil {
		r.warn("extensions", "export the avatar again", "its VRM bones and expressions are skipped, as a value there is of the wrong type")
	}
	return nil
}

func (r *reader) readAvatar1(a *avatar1) {
	bones := humanBones([3]string{"Metacarpal", "Proximal", "Distal"})
	for name, bone := range a.Humanoid.HumanBones {
		r.mapBone(bones[name], bone.Node)
	}
	for _, set := range []map[string]expression{a.Expressions.Preset, a.Expressions.Custom} {
		for _, name := range slices.Sorted(maps.Keys(set)) {
			r.addFace(name, set[name])
		}
	}
}

func (r *reader) readAvatar0(a *avatar0) {
	bones := humanBones([3]string{"Proximal", "Intermediate", "Distal"})
	for _, bone := range a.Humanoid.HumanBones {
		r.mapBone(bones[bone.Bone], bone.Node)
	}
	placing := map[int][]int{} // the nodes of each mesh
	for node, n := range r.doc.Nodes {
		if n.Mesh != nil {
			placing[*n.Mesh] = append(placing[*n.Mesh], node)
		}
	}
	for _, group := range a.BlendShapeMaster.BlendShapeGroups {
		var e expression
		for _, bind := range group.Binds {
			for _, node := range placing[bind.Mesh] {
				e.MorphTargetBinds = append(e.MorphTargetBinds, morphBind{node, bind.Index, bind.Weight / 100})
			}
		}
		for _, value := range group.MaterialValues {
			index, v := slices.IndexFunc(r.doc.Materials, func(m material) bool { return m.Name == value.MaterialName }), value.TargetValue
			switch value.PropertyName {
			case "_Color":
				e.MaterialColorBinds = append(e.MaterialColorBinds, colourBind{index, "color", reading.Linear(mgl32.Vec3(v[:3])).Vec4(v[3])})
			case "_MainTex_ST": // scale and offset, with V running up the picture
				e.TextureTransformBinds = append(e.TextureTransformBinds, slideBind{index, &mgl32.Vec2{v[0], v[1]}, mgl32.Vec2{v[2], 1 - v[3] - v[1]}})
			}
		}
		if group.PresetName == "unknown" {
			group.PresetName = ""
		}
		r.addFace(cmp.Or(group.PresetName, group.Name), e)
	}
}

// addFace keeps an expression that changes something. A material that it changes is swapped for a changed copy.
func (r *reader) addFace(name string, e expression) {
	if lower := strings.ToLower(name); faceNames[lower] != "" || slices.Contains(rig.Expressions, lower) {
		name = cmp.Or(faceNames[lower], lower)
	}
	m, face := r.model, rig.Face{Name: name, Morphs: r.morphWeights(e.MorphTargetBinds)}
	if name == "" || m.Rig.Face(name) >= 0 {
		return
	}
	changed := func(index int) *model.Material {
		if index < 0 || index >= len(r.doc.Materials) {
			return &model.Material{}
		}
		if i := slices.IndexFunc(face.Swaps, func(s rig.Swap) bool { return s.Material == index }); i >= 0 {
			return &m.Materials[face.Swaps[i].With]
		}
		face.Swaps, m.Materials = append(face.Swaps, rig.Swap{Material: index, With: len(m.Materials)}), append(m.Materials, m.Materials[index])
		added := &m.Materials[len(m.Materials)-1]
		added.Name += " " + name
		return added
	}
	for _, bind := range e.MaterialColorBinds {
		switch bind.Type {
		case "color":
			changed(bind.Material).Colour = bind.TargetValue
		case "emissionColor":
			changed(bind.Material).Emissive = bind.TargetValue.Vec3()
		}
	}
	for _, bind := range e.TextureTransformBinds {
		scale := or(bind.Scale, mgl32.Vec2{1, 1})
		for _, slot := range texturesOf(changed(bind.Material)) {
			if *slot != nil {
				slid := **slot
				slid.Transform, *slot = mgl32.Translate2D(bind.Offset.Elem()).Mul3(mgl32.Scale2D(scale.Elem())), &slid
			}
		}
	}
	if len(face.Morphs)+len(face.Swaps) > 0 {
		m.Rig.Faces = append(m.Rig.Faces, face)
	}
}
