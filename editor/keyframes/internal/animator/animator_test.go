package animator

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/rig"
)

func start(t testing.TB, clip string) (*coretest.Core, *Animator) {
	c := coretest.Yard(t)
	a := New(c.Core)
	c.Listen(core.DocumentChanged|core.SelectionChanged, a.Sync)
	if a.Choose("human", clip); a.Name() != clip {
		t.Fatalf("the clip in hand is %q", a.Name())
	}
	return c, a
}

func (a *Animator) place(bone rig.Bone) mgl32.Vec3 {
	return a.Pose().Matrices(nil)[a.Model.Rig.Map.Joint(bone)].Col(3).Vec3()
}

func (a *Animator) chain(tip rig.Bone) Limb {
	chains := a.Limbs()
	return chains[slices.IndexFunc(chains, func(l Limb) bool { return l.Last() == a.Model.Rig.Map.Joint(tip) })]
}

func TestTheFirstChangeMakesAFileOfOnlyThatChange(t *testing.T) {
	c, a := start(t, "walk")
	before := c.Snapshot()
	c.Must(a.Trim(0, a.Clip.Length))
	if c.Snapshot() != before {
		t.Fatal("a change of nothing made a file")
	}
	c.Must(a.SetValue(keys.ID{Target: "head"}, [3]float64{0, 20, 0}))
	file, _ := c.Snapshot().Clip("walk")
	if file == nil || file.On != "human" || file.From == "" || len(file.Tracks) != 1 || file.Tracks[0].Turn != "head" {
		t.Fatalf("the file is\n%s", c.Snapshot().Text("clips/walk.yaml"))
	}
	if c.Must(a.Revert()); !c.Snapshot().Equal(before) || a.Name() != "walk" {
		t.Errorf("reverting left %v, and %s in hand", c.Snapshot().Paths(), a.Name())
	}
}

func TestAWaveIsKeyedByDraggingTheHand(t *testing.T) {
	c, a := start(t, "idle")
	c.Must(a.Create("greet"))
	a.Seek(0.5)
	hand, other := rig.Right.Of(rig.Hand), rig.Left.Of(rig.Hand)
	before, down, target := c.Snapshot(), a.place(hand), a.place(rig.Right.Of(rig.UpperArm)).Add(mgl32.Vec3{-0.25, 0.15, 0.15})
	a.DraftReach(a.chain(hand), target)
	if c.Must(a.Drop("Pose", false)); c.Snapshot() != before || a.place(hand) != down {
		t.Fatal("a cancelled drag left something behind")
	}
	a.DraftReach(a.chain(hand), down.Add(mgl32.Vec3{0, 0.1, 0}))
	a.DraftReach(a.chain(hand), target)
	c.Must(a.Drop("Pose", true))
	if off := a.place(hand).Sub(target).Len(); off > 0.01 || !slices.Equal(a.Clip.Parts, []string{rig.RightArm}) {
		t.Errorf("the hand is %v m off, and the clip claims %v", off, a.Clip.Parts)
	}
	if a.Seek(0); a.place(hand).Sub(down).Len() > 1e-3 {
		t.Error("the start of the clip has changed")
	}
	if c.Run("undo"); !c.Snapshot().Equal(before) {
		t.Error("the drag was not one step")
	}
	c.Run("redo")

	c.Must(a.Mirror())
	a.Seek(0.5)
	if target[0] *= -1; a.place(other).Sub(target).Len() > 0.01 || !slices.Equal(a.Clip.Parts, []string{rig.LeftArm}) {
		t.Errorf("mirrored, the left hand is at %v and not %v, and the clip claims %v", a.place(other), target, a.Clip.Parts)
	}
	walk := anim.NewPose(&a.Model.Skeleton)
	walk.Sample(a.gait(Walk).Get(), 0.5)
	alone := a.Pose()
	a.OverWalk = true
	for bone, want := range map[rig.Bone]*anim.Pose{rig.Left.Of(rig.UpperArm): alone, rig.Right.Of(rig.UpperArm): walk, rig.Left.Of(rig.Thigh): walk} {
		if joint := a.Model.Rig.Map.Joint(bone); math.Abs(float64(a.Pose().Joints[joint].Rotation.Dot(want.Joints[joint].Rotation))) < 0.9999 {
			t.Errorf("over the walk, %s follows the wrong clip", bone)
		}
	}
}

func TestPosingStaysWithinLimitsAndFeetStayPlanted(t *testing.T) {
	c, a := start(t, "idle")
	foot, hips := rig.Left.Of(rig.Foot), a.Model.Rig.Map.Joint(rig.Hips)
	stood, high := a.place(foot), a.place(rig.Hips)
	a.DraftShift(hips, mgl32.Vec3{0, -0.15, 0}, true)
	c.Must(a.Drop("Pose", true))
	if off, sunk := a.place(foot).Sub(stood).Len(), high[1]-a.place(rig.Hips)[1]; off > 0.01 || math.Abs(float64(sunk)-0.15) > 1e-3 {
		t.Errorf("the hips sank %v m and the foot moved %v m", sunk, off)
	}
	shin := a.Model.Rig.Map.Joint(rig.Left.Of(rig.Shin))
	id, limit := keys.ID{Target: a.Model.Skeleton.Names[shin]}, a.Model.Rig.Limit(shin)
	for name, pose := range map[string]func(){
		"typed":   func() { c.Must(a.SetValue(id, [3]float64{-170, 170, 170})) },
		"turned":  func() { a.DraftTurn(shin, mgl32.QuatRotate(-2, mgl32.Vec3{0.6, 0, 0.8})) },
		"reached": func() { a.DraftReach(a.chain(foot), mgl32.Vec3{3, 3, -3}) },
	} {
		pose()
		if c.Must(a.Drop("Pose", true)); limit == rig.Free || limit.Clamp(a.Value(id)) != a.Value(id) {
			t.Errorf("%s, the knee is at %v, outside %v", name, a.Value(id), limit)
		}
	}
}

func TestWithoutAutoKeyAPoseWaitsForItsKey(t *testing.T) {
	c, a := start(t, "idle")
	id, turned, before := keys.ID{Target: "head"}, [3]float64{0, 30, 0}, c.Snapshot()
	a.AutoKey = false
	a.Seek(0.2)
	if c.Must(a.SetValue(id, turned)); c.Snapshot() != before || !a.Unkeyed() || a.Value(id) != turned {
		t.Fatal("the pose was keyed, or is not shown")
	}
	if c.Must(a.Key()); a.Clip.Value(id, 0.2) != turned || a.Unkeyed() {
		t.Error("the pose was not keyed")
	}
}

func TestDraggingATimeRunsOverNoKeyOnTheWay(t *testing.T) {
	c, a := start(t, "idle")
	c.Must(a.Create("look"))
	id := keys.ID{Target: "head"}
	for _, time := range []float64{0.4, 0.2} {
		a.Seek(time)
		c.Must(a.SetValue(id, [3]float64{0, 100 * time, 0}))
	}
	c.BeginDrag()
	for _, time := range []float64{0.3, 0.4, 0.6} {
		c.Must(a.MoveKeys(time))
	}
	if c.EndDrag(true); a.Clip.Value(id, 0.4)[1] != 40 || a.Clip.Value(id, 0.6)[1] != 20 {
		t.Errorf("the keys are\n%s", a.Clip.Find(id).Text())
	}
}

func TestRenamingAWalkKeepsItTheWalk(t *testing.T) {
	c, a := start(t, "walk")
	c.Replace("scripts/guard.act", "wait 1", "play(walk)")
	c.Must(a.Rename("stroll"))
	if !a.Is(Walk) || a.Name() != "stroll" || !strings.Contains(c.Snapshot().Script("guard"), "play(stroll)") {
		t.Errorf("%s is in hand, the walk is %s, and the script is %s", a.Name(), a.gait(Walk).Name, c.Snapshot().Script("guard"))
	}
	c.Must(a.Duplicate())
	if a.Rename("stroll") == nil || a.Name() != "stroll_copy" {
		t.Error("two clips have one name")
	}
	a.Choose("human", "stroll")
	if c.Must(a.Delete()); a.gait(Walk).Name != "walk" {
		t.Errorf("the walk is %s", a.gait(Walk).Name)
	}
}

func TestAnotherModelsClipIsBroughtOver(t *testing.T) {
	c, a := start(t, "wave")
	c.Must(a.SetValue(keys.ID{Target: "head"}, [3]float64{0, 30, 0}))
	c.Must(a.Rename("greet"))
	theirs := c.Snapshot().Text("clips/greet.yaml")
	a.Choose("farmer", "greet")
	a.Seek(0.6)
	seen := a.place(rig.Right.Of(rig.Hand))
	c.Must(a.AddEvent(anim.SoundEvent, "hello"))
	if !a.Own() || a.File.On != "farmer" || a.Name() != "greet" || c.Snapshot().Text("clips/greet.yaml") != theirs || len(a.Entry.Get().Events) != 1 {
		t.Errorf("%s is on %s, among %v", a.Name(), a.File.On, c.Snapshot().Paths())
	}
	if off := a.place(rig.Right.Of(rig.Hand)).Sub(seen).Len(); off > 1e-3 {
		t.Errorf("the hand has moved %v m", off)
	}
}

func TestAFaultyTrackIsNotWrittenOver(t *testing.T) {
	c, a := start(t, "idle")
	c.Must(a.Create("nod_twice"))
	c.Must(a.SetValue(keys.ID{Target: "head"}, [3]float64{11, 0, 0}))
	c.Replace("clips/nod_twice.yaml", "0: 11 0 0", "0: 11 O 0")
	before := c.Snapshot()
	if a.SetValue(keys.ID{Target: "head"}, [3]float64{5, 0, 0}) == nil || a.Mirror() == nil || c.Snapshot() != before {
		t.Error("the faulty line was lost")
	}
}

func TestRandomEditsUndoAndRedoToTheSameBytes(t *testing.T) {
	for seed, clip := range []string{"wave", "walk", "kick"} {
		c, a := start(t, clip)
		random := rand.New(rand.NewPCG(uint64(seed), 7))
		number := func(reach float64) float64 { return (2*random.Float64() - 1) * reach }
		time := func() float64 { return random.Float64() * (a.Clip.Length + 0.2) }
		vector := func() mgl32.Vec3 { return mgl32.Vec3{float32(number(1)), float32(number(1)), float32(number(1))} }
		drag := func(draft func()) func() error {
			return func() error { draft(); draft(); return a.Drop("Drag", random.IntN(5) > 0) }
		}
		edits := []func() error{
			drag(func() { a.DraftMove(number(1)) }),
			drag(func() { a.DraftStretch(random.IntN(2) == 0, time()) }),
			drag(func() { a.DraftTrim(time()/2, time()) }),
			drag(func() {
				a.DraftTurn(random.IntN(len(a.Model.Skeleton.Names)), mgl32.QuatRotate(1, vector().Normalize()))
			}),
			drag(func() { a.DraftReach(a.Limbs()[random.IntN(len(a.Limbs()))], vector()) }),
			drag(func() { a.DraftShift(a.Model.Rig.Map.Joint(rig.Hips), vector().Mul(0.2), true) }),
			drag(func() {
				if t := a.Clip.Tracks[random.IntN(len(a.Clip.Tracks))]; len(t.Keys) > 0 && t.Channel != keys.Event && !a.Dragging() {
					if a.Focus = t.ID(); random.IntN(2) == 0 {
						a.DraftSlope(random.IntN(len(t.Keys)), random.IntN(2), 0, number(90), random.IntN(2) == 0)
					} else {
						a.DraftValue(0, number(0.3), number(20))
					}
				}
			}),
			func() error { return a.Ease(keys.Ease(random.IntN(3))) },
			func() error { return a.Paste(a.Copied(), random.IntN(2) == 0) },
			func() error { return a.Thin(2) },
			func() error { return a.SetLoops(!a.Clip.Loops) },
			func() error { return a.AddEvent(anim.FootstepEvent, "left") },
			func() error {
				return a.SetValue(keys.ID{Target: a.morphs[0], Channel: keys.Morph}, [3]float64{number(1)})
			},
			func() error {
				return a.EditFile("Travel", func(c *document.Clip) { c.Travel, c.Reverse = "root", !c.Reverse })
			},
			func() error { return a.Rename(fmt.Sprint("clip: ", random.Int())) },
			func() error { return a.UseAs(Run) },
			a.Key, a.SnapKeys, a.ReverseKeys, a.DeleteKeys, a.Mirror, a.CloseLoop, a.Duplicate,
		}
		history := []*document.Snapshot{c.Snapshot()}
		for step := range 90 {
			a.Snap = random.IntN(3) > 0
			a.Seek(a.Snapped(time()))
			rows, from := a.Rows(), time()
			a.Select(a.Marked(nil, rows[random.IntN(len(rows)):][:1], from-0.5, from+0.3, true))
			which := random.IntN(len(edits))
			if err := edits[which](); err != nil {
				t.Fatalf("%s, step %d, edit %d: %v", clip, step, which, err)
			}
			if !c.Snapshot().Equal(history[len(history)-1]) {
				history = append(history, c.Snapshot())
			}
			// What is being edited is what will play.
			if cut := a.Cut(); !a.Clip.Loops && a.Time > cut.From && a.Time < cut.To && a.File.Travel == "" && a.File.Trim == nil && a.Snap {
				edited := a.place(rig.Head)
				a.Playing = true
				if off := a.place(rig.Head).Sub(edited).Len(); off > 0.05 {
					t.Errorf("%s, step %d, edit %d: the head plays %v m from where it was edited", clip, step, which, off)
				}
			}
		}
		if errors, _ := c.Count(); errors > 0 || len(history) < 40 {
			t.Fatalf("%s: %d steps left %v", clip, len(history), c.Problems())
		}
		for i := len(history) - 2; i >= 0; i-- {
			if c.Run("undo"); !c.Snapshot().Equal(history[i]) {
				t.Fatalf("%s: undoing to step %d gave other bytes", clip, i)
			}
		}
		for i, want := range history[1:] {
			if c.Run("redo"); !c.Snapshot().Equal(want) {
				t.Fatalf("%s: redoing step %d gave other bytes", clip, i)
			}
		}
	}
}
