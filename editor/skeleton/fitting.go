package skeleton

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/rigging"
)

func (s *shop) fittingProperties(a *assets.Asset) []ui.Property {
	at := s.Selection()
	sh := s.sheet(at.Name)
	sh.Title(at.Name, listOf(at.List).name+" of "+a.Name)
	sh.Name(at.Name)
	switch at.List {
	case chains.key:
		addChain(sh, a, at.Name)
	case sockets.key:
		addSocket(sh, a, at.Name)
	case bodyParts.key:
		addPart(sh, a, at.Name)
	case faces.key:
		addFace(sh, a, at.Name, s.settings())
	default:
		clips, style := workspace.NewSettings(s.Core, a.Name), a.Styles[slices.Index(a.Fittings(at.List), at.Name)]
		clips.Note("How it stands and moves after style(" + at.Name + ").")
		for i, slot := range assets.Slots {
			if i == 3 {
				clips.Heading("If it has them")
			}
			workspace.ClipChoice(clips, a, style, slot)
		}
		return append(sh.Properties, clips.Properties...)
	}
	return sh.Properties
}

// jointNames lists the joints that pass a test.
func jointNames(a *assets.Asset, keep func(joint int) bool) (names []string) {
	for joint, name := range a.Model.Skeleton.Names {
		if listed(a, joint) && keep(joint) {
			names = append(names, name)
		}
	}
	return names
}

func addChain(sh *sheet, a *assets.Asset, name string) {
	chain, skeleton := wholeChain(a, name), &a.Model.Skeleton
	from, to := skeleton.Find(chain.From), skeleton.Find(chain.To)
	own := func(e *rigging.Editor) *document.Chain {
		return entry(&e.Chains, func(c document.Chain) bool { return c.Name == name }, chain)
	}
	sh.Note("In Keyframes, dragging its end bends all its joints, within their limits.")
	sh.Text(ui.Choice, "from", "From", chain.From, "", func(e *rigging.Editor, v string) { own(e).From = v }).
		Options = jointNames(a, func(joint int) bool { return joint != to && skeleton.Under(to, joint) })
	sh.Text(ui.Choice, "to", "To", chain.To, "", func(e *rigging.Editor, v string) { own(e).To = v }).
		Options = jointNames(a, func(joint int) bool { return joint != from && skeleton.Under(joint, from) })
}

func addSocket(sh *sheet, a *assets.Asset, name string) {
	socket := wholeSocket(a, name)
	sh.Note("A place where something can be held or worn.")
	sh.Text(ui.Choice, "joint", "Joint", socket.Joint, "", func(e *rigging.Editor, v string) { socketEntry(*e, a, name).Joint = v }).
		Options = jointNames(a, func(int) bool { return true })
	sh.Numbers("offset", "Offset", "m", 0.002, socket.Offset[:], func(e *rigging.Editor, v []float64) { socketEntry(*e, a, name).Offset = mgl64.Vec3(v) }).
		Tip = "Along the joint's own axes"
	sh.Numbers("turn", "Turn", "°", 1, socket.Turn[:], func(e *rigging.Editor, v []float64) { socketEntry(*e, a, name).Turn = mgl64.Vec3(v) })
}

func addPart(sh *sheet, a *assets.Asset, name string) {
	part := wholePart(a, name)
	sh.Note("A clip that claims this part keeps these joints while the character walks.")
	sh.Heading("Joints")
	for _, joint := range jointNames(a, func(joint int) bool { return a.Shape.Bones[joint] }) {
		sh.Check("joints/"+joint, "", joint, slices.Contains(part.Joints, joint), func(e *rigging.Editor, on bool) {
			own := entry(&e.Parts, func(p document.BodyPart) bool { return p.Name == name }, part)
			if own.Joints = slices.DeleteFunc(slices.Clone(own.Joints), func(other string) bool { return other == joint }); on {
				own.Joints = append(own.Joints, joint)
			}
		})
	}
}

func addFace(sh *sheet, a *assets.Asset, name string, given *document.ModelSettings) {
	face, named := wholeFace(a, name), func(f document.Face) bool { return f.Name == name }
	if i := slices.IndexFunc(given.Faces, named); i >= 0 {
		face.Material, face.Picture = given.Faces[i].Material, given.Faces[i].Picture
	}
	own := func(e *rigging.Editor) *document.Face { return entry(&e.Faces, named, face) }
	sh.Note("What express(" + name + ") shows.")
	sh.Heading("Morphs")
	var morphs []string
	for _, morph := range a.Model.MorphNames() {
		if morph == "" || slices.Contains(morphs, morph) {
			continue
		}
		morphs = append(morphs, morph)
		same, weight := func(m document.MorphWeight) bool { return m.Morph == morph }, 0.0
		if i := slices.IndexFunc(face.Morphs, same); i >= 0 {
			weight = face.Morphs[i].Weight
		}
		slider := sh.Number("morphs/"+morph, morph, "", 0.01, weight, func(e *rigging.Editor, v float64) {
			f := own(e)
			entry(&f.Morphs, same, document.MorphWeight{Morph: morph}).Weight = v
			f.Morphs = workspace.OrNil(slices.DeleteFunc(f.Morphs, func(m document.MorphWeight) bool { return m.Weight == 0 }))
		})
		slider.Control, slider.Max, slider.Tip = ui.Slider, 1, morph
	}
	if morphs == nil {
		sh.Note("The model has no morphs.")
	}
	sh.Heading("Swapped texture")
	pictures := sh.Core.Snapshot().Names(document.PictureFile)
	var materials []string
	for i := range a.Shape.Materials {
		materials = append(materials, rigging.MaterialName(a.Model, i))
	}
	if len(pictures) == 0 || materials == nil {
		sh.Note("Import a picture, and it can take the place of one of the model's materials.")
		return
	}
	sh.Text(ui.Choice, "picture", "Picture", face.Picture, "none", func(e *rigging.Editor, v string) {
		if f := own(e); v == "" {
			f.Picture, f.Material = "", ""
		} else if f.Picture = v; f.Material == "" {
			f.Material = materials[0]
		}
	}).Options = append([]string{""}, pictures...)
	if face.Picture != "" {
		sh.Text(ui.Choice, "material", "In place of", face.Material, "", func(e *rigging.Editor, v string) { own(e).Material = v }).Options = materials
	}
}
