package motion

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/internal/trial"
	"troupe/runtime/anim"
	"troupe/runtime/geom"
)

// yaw is how many degrees to the left of +Z a joint points.
func (f *film) yaw(joint int) float64 {
	return geom.Swing(0, geom.Heading(mgl64.Vec3{}, f.ahead(joint)))
}

// morph is the weight of the morph with a name.
func (f *film) morph(name string) float32 {
	pose := anim.NewPose(&f.look.Model.Skeleton)
	f.poser.Pose(f.look, &f.frame.Figures[0], pose)
	for i, morph := range f.look.Model.MorphNames() {
		if morph == name {
			return pose.Weights[i]
		}
	}
	return -1
}

func TestTheHeadPointsAtWhatIsLookedAt(t *testing.T) {
	for _, who := range []string{"human", "Knight", "cow", "Fox", "human, stance: crouching", "human, stance: sitting"} {
		t.Run(who, func(t *testing.T) {
			for _, point := range []mgl64.Vec3{{4, 1.5, 4}, {-5, 0, 4}, {0, 3, 5}} {
				f := shoot(t, who, fmt.Sprintf("look_at((%v, %v, %v), 3)", point[0], point[1], point[2])).until(2)
				head := f.body.Head.Joint
				if off := mgl64.RadToDeg(math.Acos(f.ahead(head).Dot(point.Sub(f.at(head)).Normalize()))); off > 14 || f.Entities()[0].Facing != 0 {
					t.Errorf("it looks %.0f degrees off %v", off, point)
				}
			}
		})
	}
}

func TestEyesLeadAndTheTrunkTakesTheRest(t *testing.T) {
	f := shoot(t, "human", "look_at((5, 1.6, -0.5), 2)").until(0.1)
	head, chest := f.body.Head.Joint, f.body.Back[len(f.body.Back)-1]
	if f.morph("look_left") < 0.4 || f.yaw(head) > 25 {
		t.Errorf("at first the eyes are at %.2f and the head at %.0f", f.morph("look_left"), f.yaw(head))
	}
	if f.until(1.5); f.yaw(chest) < 20 || f.yaw(head)-f.yaw(chest) > 70 || f.yaw(head) < 78 {
		t.Errorf("the chest is at %.0f and the head at %.0f", f.yaw(chest), f.yaw(head))
	}
	if f.until(4); f.frame.Figures[0].Gaze.Weight != 0 {
		t.Errorf("it has not let go: %+v", f.frame.Figures[0].Gaze)
	}
}

func TestOnlyAStandingBodyTurnsRoundToLook(t *testing.T) {
	const script = "log(sees(ann)); look_at(ann); wait 0.3; log(sees(ann), round(facing(self) / 90))"
	ann := "name: ann, character: human, position: [0.3, 0, -4]"
	trial.Play(t, project(t, "human", script, ann), 4).Expect("false|true 2")
	trial.Play(t, project(t, "human, stance: sitting, sight: {angle: 90}", script, ann), 4).Expect("false|false 0")
}

func TestSightFollowsTheGazeAfterAMovingTarget(t *testing.T) {
	f := shoot(t, "human, sight: {angle: 40}", "start keep_looking_at(ann); wait 5; log(sees(ann)); look_ahead(); wait 0.3; log(sees(ann)); wait 1", other("ann", "0, 0, 3", "walk_to((4, 0, 1))"))
	if f.until(4.9); math.Abs(f.yaw(f.body.Head.Joint)-70) > 12 {
		t.Errorf("the head is at %.0f", f.yaw(f.body.Head.Joint))
	}
	if f.until(8).Expect("true|false"); f.frame.Figures[0].Gaze.Weight != 0 {
		t.Errorf("it has not let go: %+v", f.frame.Figures[0].Gaze)
	}
}

func TestANodGoesOnTopOfTheGaze(t *testing.T) {
	f := shoot(t, "human", "start keep_looking_at((4, 1.6, 4)); wait 1; play(nod)").until(1)
	lowest := 0.0
	for head := f.body.Head.Joint; !f.next().over(); lowest = min(lowest, f.ahead(head)[1]) {
		if math.Abs(f.yaw(head)-38) > 10 {
			t.Fatalf("at %.2f s the head is at %.0f", f.Time(), f.yaw(head))
		}
	}
	if lowest > -0.2 {
		t.Errorf("the head dipped by only %.2f", lowest)
	}
}

func TestExpressionsBlendByStrength(t *testing.T) {
	f := shoot(t, "human", "express(happy, 0.6); wait 1; express(sad); wait 0.1; express(angry, 7); wait 1; express(); wait 1")
	var was [3]float32
	for !f.next().over() {
		is := [3]float32{f.morph("happy"), f.morph("sad"), f.morph("angry")}
		for i := range is {
			if math.Abs(float64(is[i]-was[i])) > 0.2 {
				t.Fatalf("at %.2f s the face jumped from %v to %v", f.Time(), was, is)
			}
		}
		if want, checked := map[int][3]float32{25: {0.6, 0, 0}, 60: {0, 0, 1}, 90: {}}[f.Tick()]; checked && is != want {
			t.Errorf("at tick %d the face is %v", f.Tick(), is)
		}
		was = is
	}
}

func TestEyesBlinkInAnyStyle(t *testing.T) {
	f, blinks, shut := shoot(t, "human", "style(proud); wait 20"), 0, 0
	for was := false; !f.next().over(); {
		is := f.morph("blink") > 0.9
		if is {
			if shut++; !was {
				blinks++
			}
		}
		was = is
	}
	if blinks < 4 || blinks > 7 || shut > 4*blinks {
		t.Errorf("%d blinks, over %d ticks", blinks, shut)
	}
}
