package cast

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// played is a clip on its body.
type played struct {
	*keys.Clip
	design design
	model  *model.Model
	index  int
}

func everyClip(t *testing.T, all []design, visit func(played)) {
	for _, d := range all {
		m := build(t, d)
		whole, _ := Complete(d)
		for i, c := range Clips(d) {
			m.Clips = append(m.Clips, *c.Bake(m))
			visit(played{c, whole, m, i})
		}
	}
}

func (p played) String() string { return p.Name + " of " + describe(p.design) }

func (p played) frames() int { return int(math.Round(p.Length * keys.Rate)) }

func (p played) travels() bool {
	return strings.HasPrefix(p.Name, "walk") || strings.HasPrefix(p.Name, "run")
}

// at is the pose at a frame; for a gesture, over the first of the idle.
func (p played) at(frame int) *anim.Pose {
	pose := anim.NewPose(&p.model.Skeleton)
	if !p.Loops {
		pose.Sample(&p.model.Clips[0], 0)
	}
	pose.Over(anim.Layer{Clip: &p.model.Clips[p.index], Time: float32(frame) / keys.Rate, Weight: 1}, nil)
	return pose
}

var few = slices.Concat([]design{{Like: "human"}, {Like: "boss"}, {Like: "child"}}, designs(6)[len(presets)-3:])

func TestClipsAreSparseWholeAndWithinTheLimits(t *testing.T) {
	everyClip(t, few, func(p played) {
		count := 0
		for _, track := range p.Tracks {
			count += len(track.Keys)
			if first, last := track.Keys[0], track.Keys[len(track.Keys)-1]; p.Loops && first.Value != last.Value {
				t.Errorf("%s: %s does not close", p, track.Target)
			}
			for _, k := range track.Keys {
				if frame := k.Time * keys.Rate; math.Abs(frame-math.Round(frame)) > 1e-9 {
					t.Errorf("%s: %s has a key at frame %g", p, track.Target, frame)
				}
				limit := p.model.Rig.Limit(p.model.Skeleton.Find(track.Target))
				if track.Channel == keys.Turn && !(vec(limit.Clamp(k.Value)).Sub(k.Value).Len() < 0.5) {
					t.Errorf("%s: %s turns by %v at %.2f s, beyond %v", p, track.Target, k.Value, k.Time, limit)
					break
				}
			}
		}
		if mean := float64(count) / float64(len(p.Tracks)); mean > 6+float64(p.frames())/4 {
			t.Errorf("%s has %.1f keys a track", p, mean)
		}
		for _, part := range p.model.Rig.Parts {
			for _, joint := range part.Joints {
				name := p.model.Skeleton.Names[joint]
				if slices.Contains(p.Parts, part.Name) && !slices.ContainsFunc(p.Tracks, func(t keys.Track) bool { return t.Target == name }) {
					t.Errorf("%s claims %s and does not key it", p, name)
				}
			}
		}
		if p.Loops == (len(p.Parts) > 0) {
			t.Errorf("%s claims %v", p, p.Parts)
		}
	})
}

// Between two frames, a joint whose angles had flipped to another way of saying the same would swing wide.
func TestNoJointJumps(t *testing.T) {
	everyClip(t, few, func(p played) {
		for _, track := range p.Tracks {
			for frame := 0; frame < p.frames() && track.Channel == keys.Turn; frame++ {
				from, to := track.At(float64(frame)/keys.Rate, p.Loops), track.At(float64(frame+1)/keys.Rate, p.Loops)
				if by := vec(to).Sub(from).Len(); by > 60 {
					t.Errorf("%s: %s turns %.0f° after frame %d", p, track.Target, by, frame)
					break
				}
			}
		}
	})
}

func TestGesturesBeginAndEndNearTheIdle(t *testing.T) {
	everyClip(t, few, func(p played) {
		idle := anim.NewPose(&p.model.Skeleton)
		idle.Sample(&p.model.Clips[0], 0)
		for _, frame := range []int{0, p.frames()} {
			if p.Loops || p.Name == "sit" && frame > 0 {
				continue
			}
			for name, at := range p.model.JointPositions(p.at(frame)) {
				if off := at.Sub(p.model.JointPositions(idle)[name]).Len(); float64(off) > 0.04**p.design.Height {
					t.Errorf("%s: at frame %d, %s is %.2f m from where it idles", p, frame, name, off)
				}
			}
		}
	})
}

// A foot is planted when it is flat on the ground. It must then keep still, or move back as the ground does.
func TestPlantedFeetDoNotSlide(t *testing.T) {
	everyClip(t, few, func(p played) {
		if p.Name == "scrape_hoof" || p.Name == "sit" && !TwoLegged(p.design) {
			return
		}
		var speed float64
		if p.travels() {
			speed, _ = p.model.MeasureGait(&p.model.Clips[p.index])
		}
		rest, size := anim.NewPose(&p.model.Skeleton).Matrices(nil), float32(*p.design.Height)
		for foot, name := range p.model.Skeleton.Names {
			if !strings.HasSuffix(name, "_foot") {
				continue
			}
			var landed mgl32.Vec3
			var worst, lowest float32
			planted, down := false, 0
			for frame := range p.frames() + 1 {
				m := p.at(frame).Matrices(nil)[foot]
				at := m.Col(3).Vec3().Add(mgl32.Vec3{0, -rest[foot].Col(3)[1], float32(speed) * float32(frame) / keys.Rate})
				was := planted
				if planted = at[1] < 0.003*size && m.Col(1)[1] > 0.9995; planted && !was {
					landed = at
				}
				if lowest = min(lowest, at[1]); planted {
					worst, down = max(worst, at.Sub(landed).Len()), down+1
				}
			}
			if worst > 0.018*size || lowest < -0.006*size || down == 0 {
				t.Errorf("%s: %s slides %.3f m and sinks %.3f m, and is down for %d frames", p, name, worst, -lowest, down)
			}
		}
	})
}

func TestTheHumanWalksRunsAndSitsToMeasure(t *testing.T) {
	everyClip(t, few[:1], func(p played) {
		if want, ok := map[string]float64{"walk": 1.4, "run": 3.5}[p.Name]; ok {
			if speed, _ := p.model.MeasureGait(&p.model.Clips[p.index]); math.Abs(speed/want-1) > 0.05 {
				t.Errorf("%s is made for %.2f m/s", p, speed)
			}
		}
		if first := (anim.Event{Kind: anim.FootstepEvent, Name: "left"}); p.travels() && (len(p.Events) != 2 || p.Events[0] != first) {
			t.Errorf("%s has the events %v", p, p.Events)
		}
		if p.Name != "sit" {
			return
		}
		pose, lowest := p.at(p.frames()), float32(9)
		hips := p.model.JointPositions(pose)["hips"]
		for _, triangle := range p.model.PosedTriangles(pose, nil, mgl32.Ident4()) {
			if triangle[0][2] < hips[2]+0.05 {
				lowest = min(lowest, triangle[0][1])
			}
		}
		if mgl32.Abs(lowest-seatHeight) > 0.025 {
			t.Errorf("the seat of the trousers is at %.3f m", lowest)
		}
	})
}

func TestHandsStayOutOfTheTrunkAndTheHead(t *testing.T) {
	everyClip(t, slices.DeleteFunc(slices.Clone(few), func(d design) bool { return !TwoLegged(d) }), func(p played) {
		b := newPerson(p.design)
		solids := map[int]oval{b.head: b.skull,
			b.spine: {vec{0, 0.95, 0.6 * b.belly}, vec{0.16*b.wide + 0.3*b.belly, 0.22, 0.13*b.wide + 0.6*b.belly}, 2.3},
			b.chest: {vec{0, 1.12, 0}, vec{0.155 * b.wide, 0.16, 0.125 * b.wide}, 2.3}}
		for frame := range p.frames() + 1 {
			joints := p.at(frame).Matrices(nil)
			for _, arm := range b.arms {
				for _, joint := range []int{arm.hand, arm.fingers[0][1], arm.fingers[1][1], arm.fingers[4][1]} {
					for carrier, o := range solids {
						v := joints[carrier].Inv().Mul4x1(joints[joint].Col(3))
						at := vec{float64(v[0]), float64(v[1]), float64(v[2])}.Mul(1 / b.scale).Add(b.places[carrier])
						if o.local(at).Len() < o.local(o.toward(o.local(at))).Len() {
							t.Errorf("%s: at frame %d, %s is inside the %s", p, frame, b.names[joint], b.names[carrier])
							return
						}
					}
				}
			}
		}
	})
}

func TestStylesDifferInAStillPicture(t *testing.T) {
	for _, like := range []string{"farmer", "cow", "sheep"} {
		var stances []played
		everyClip(t, []design{{Like: like}}, func(p played) {
			if strings.HasPrefix(p.Name, "idle") {
				stances = append(stances, p)
			}
		})
		for i, a := range stances {
			for _, b := range stances[:i] {
				var most float32
				other := b.model.JointPositions(b.at(0))
				for name, at := range a.model.JointPositions(a.at(0)) {
					most = max(most, at.Sub(other[name]).Len())
				}
				if float64(most) < 0.08**a.design.Height || slices.Equal(a.at(0).Weights, b.at(0).Weights) {
					t.Errorf("%s and %s of %s differ by only %.2f m, or have one face", a.Name, b.Name, like, most)
				}
			}
		}
	}
}
