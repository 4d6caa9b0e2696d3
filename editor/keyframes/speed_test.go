package keyframes

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"troupe/editor/internal/coretest"
	"troupe/editor/keyframes/internal/animator"
	"troupe/projects/document"
	"troupe/projects/keys"
)

// capture is a BVH file of a body of 19 joints, all of which move in each of 3,000 frames.
func capture() []byte {
	var out strings.Builder
	limb := func(offset string, names ...string) {
		for _, name := range names {
			fmt.Fprintf(&out, "JOINT %s {\nOFFSET %s\nCHANNELS 3 Zrotation Yrotation Xrotation\n", name, offset)
		}
	}
	end := func(offset string, joints int) {
		out.WriteString("End Site {\nOFFSET " + offset + "\n" + strings.Repeat("}\n", joints+1))
	}
	out.WriteString("HIERARCHY\nROOT Hips {\nOFFSET 0 0 0\nCHANNELS 6 Xposition Yposition Zposition Zrotation Yrotation Xrotation\n")
	for _, side := range [][2]string{{"Left", ""}, {"Right", "-"}} {
		limb(side[1]+"10 0 0", side[0]+"UpLeg")
		limb("0 -45 0", side[0]+"Leg", side[0]+"Foot")
		end("0 0 10", 3)
	}
	limb("0 20 0", "Spine", "Spine1")
	for _, side := range [][2]string{{"Left", ""}, {"Right", "-"}} {
		limb(side[1]+"20 0 0", side[0]+"Shoulder", side[0]+"Arm", side[0]+"ForeArm", side[0]+"Hand")
		end(side[1]+"8 0 0", 4)
	}
	limb("0 10 0", "Neck", "Head")
	end("0 10 0", 5)
	out.WriteString("MOTION\nFrames: 3000\nFrame Time: 0.0333333\n")
	for frame := range 3000 {
		fmt.Fprint(&out, "0 90 ", frame)
		for channel := range 19 * 3 {
			fmt.Fprintf(&out, " %.2f", 15*math.Sin(float64(frame)/9+float64(channel)))
		}
		out.WriteString("\n")
	}
	return []byte(out.String())
}

// longClip returns a dope sheet of the capture on the gallery's human, with every key selected.
func longClip(b *testing.B) (*animator.Animator, *timeline) {
	test.NewTempApp(b)
	c := coretest.Yard(b)
	c.Must(c.Edit("Import", func(ch *document.Change) error { return ch.Put("assets/long.bvh", capture()) }))
	w := &workbench{core: c.Core, animator: animator.New(c.Core), span: span{fitted: true}}
	w.animator.Choose("human", "long")
	w.animator.Select(w.animator.Clip.All())
	if _, _, count := w.animator.Clip.Span(w.animator.Selected); count < 50_000 {
		b.Fatalf("%s has only %d keys", w.animator.Name(), count)
	}
	t := newTimeline(w, func(t *timeline) field { return &sheet{timeline: t} })
	t.Resize(fyne.NewSize(890, 260))
	t.Refresh()
	return w.animator, t
}

// BenchmarkScrub is all that moving the playhead costs but the 3D picture.
func BenchmarkScrub(b *testing.B) {
	a, t := longClip(b)
	for frame := 0; b.Loop(); frame++ {
		a.Seek(float64(frame*7%3000) / keys.Rate)
		a.Pose().Matrices(nil)
		t.head.Refresh()
	}
}

// BenchmarkDragEveryKey moves the keys and draws the dope sheet again.
func BenchmarkDragEveryKey(b *testing.B) {
	a, t := longClip(b)
	for frame := 0; b.Loop(); frame++ {
		a.DraftMove(float64(frame%30) / keys.Rate)
		a.Pose().Matrices(nil)
		t.Refresh()
		t.picture(890, 260)
	}
}

// BenchmarkDropEveryKey is the end of that drag, which writes every track into the clip's file.
func BenchmarkDropEveryKey(b *testing.B) {
	a, _ := longClip(b)
	for b.Loop() {
		a.DraftMove(1)
		if err := a.Drop("Move keys", true); err != nil {
			b.Fatal(err)
		}
		a.Entry.Get()
	}
}
