// Package director chooses the view of a play in progress: the camera that a script or the user has picked, kept out
// of whatever is solid. It only reads the run, and needs no window.
package director

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/camera"
)

// Memory is the seconds of a run that the view depends on. One who wants a single picture need follow only those.
const Memory = 20

// Director follows one run at a time. Its zero value is ready.
type Director struct {
	run   *sim.Sim
	scene string
	time  float64 // of the last frame

	cut     scene.Cut // the script's, when it was last heeded
	name    string    // "" until a camera is chosen
	subject string
	fresh   bool // the camera has just been cut to

	view   camera.Camera
	moved  bool // the user has moved a camera that stands still, so it no longer follows the window's shape
	set    set
	boom   boom
	auto   auto
	hidden int // one more than the entity that the eye is in
}

// Camera names the one in use. It is "" while neither the scene, a script nor the user has chosen any.
func (d *Director) Camera() string { return d.name }

// Choose cuts to one of the scene's cameras, or with "" to none in particular. One that goes with a character goes
// with the subject, or with "" the avatar.
func (d *Director) Choose(name, subject string) {
	d.name, d.subject, d.fresh, d.moved = name, subject, true, false
}

// Hold leaves the camera in use for a view of the caller's own, until the next cut.
func (d *Director) Hold(view camera.Camera) { d.name, d.subject, d.view, d.moved = "", "", view, true }

// Next cuts to the next of a scene's cameras. With no avatar, there is none that goes with one.
func (d *Director) Next(sc *scene.Scene) {
	names := slices.DeleteFunc(sc.Cameras(), func(name string) bool { return scene.Rides(name) && sc.Avatar == "" && !placed(sc, name) })
	d.Choose(names[(max(slices.Index(names, d.name), 0)+1)%len(names)], "")
}

func placed(sc *scene.Scene, name string) bool {
	i := sc.Find(name)
	return i >= 0 && sc.Entities[i].Lens != nil
}

// is reports whether the camera in use is one of those that every scene has.
func (d *Director) is(word string) bool {
	return d.name == word && d.run != nil && !placed(d.run.Scene(), word)
}

// Flying reports whether the camera is the user's to fly.
func (d *Director) Flying() bool { return d.is(scene.FlyingCamera) }

// Riding reports whether the camera goes with the avatar, and turns as that does.
func (d *Director) Riding() bool {
	return scene.Rides(d.name) && d.is(d.name) && (d.subject == "" || d.subject == d.run.Scene().Avatar)
}

// Cutting reports whether a camera has been chosen and has not yet given a view. Until it has, it cannot be moved.
func (d *Director) Cutting() bool { return d.fresh }

// Heed takes up a run that is new or has started again, and follows its scripts' cuts.
func (d *Director) Heed(run *sim.Sim, frame *scene.Frame) {
	if sc := run.Scene(); d.run != run || d.scene != sc.Name || frame.Time < d.time-0.1 {
		*d = Director{run: run, scene: sc.Name, time: frame.Time, set: set{run: run}}
		d.Choose(sc.StartCamera, "")
	}
	if cut := run.Cut(); cut != d.cut {
		if d.cut = cut; cut.Camera != d.name || cut.Subject != d.subject || d.moved {
			d.Choose(cut.Camera, cut.Subject)
		}
	}
}

// View returns the camera for a frame of a run; frames must come in order. It marks as unseen a character that the
// eye is inside.
func (d *Director) View(run *sim.Sim, frame *scene.Frame, aspect float64) camera.Camera {
	d.Heed(run, frame)
	d.set.survey(run, frame)
	sc, passed := run.Scene(), max(frame.Time-d.time, 0)
	d.time, d.hidden = max(frame.Time, d.time), 0
	subject := sc.Find(d.subject)
	if d.subject == "" && scene.Rides(d.name) {
		subject = sc.Find(sc.Avatar)
	}
	switch {
	case placed(sc, d.name):
		d.throughPlaced(frame, aspect, passed)
	case scene.Rides(d.name) && subject >= 0:
		d.ride(frame, subject, passed)
	case d.name == scene.AutoCamera && !d.moved:
		d.view = d.auto.view(stagehand{&d.set, frame, aspect}, subject, passed, d.fresh)
	case !d.moved:
		d.view = camera.Opening(sc, aspect)
	}
	if d.fresh = false; d.hidden > 0 {
		frame.Figures[d.hidden-1].Unseen = true
	}
	return d.view
}

func (d *Director) throughPlaced(frame *scene.Frame, aspect, passed float64) {
	sc := d.run.Scene()
	own, _ := camera.Through(sc, frame, d.name, aspect)
	if sc.Entities[sc.Find(d.name)].Lens.Follow < 0 {
		if !d.moved {
			d.view = own
		}
		return
	}
	if d.fresh {
		d.boom = boom{zoom: 1}
	}
	own.Yaw += d.boom.aside
	d.view = d.boom.swing(&d.set, own, passed, d.fresh)
}

// boomed reports whether the camera hangs from a character.
func (d *Director) boomed() bool {
	if d.run == nil {
		return false
	}
	sc := d.run.Scene()
	return scene.Rides(d.name) && d.is(d.name) || placed(sc, d.name) && sc.Entities[sc.Find(d.name)].Lens.Follow >= 0
}

// Orbit turns the view as if the scene were dragged by some pixels. A flying camera looks about from where it is.
func (d *Director) Orbit(dx, dy float64) {
	turned := d.view
	turned.Orbit(dx, dy)
	switch {
	case d.fresh:
	case d.boomed():
		d.boom.aside += geom.Swing(d.view.Yaw, turned.Yaw)
		d.boom.tip = mgl64.Clamp(d.boom.tip+turned.Pitch-d.view.Pitch, -60, 60)
	case d.Flying():
		turned.Target = turned.Target.Add(d.view.Eye().Sub(turned.Eye()))
		d.view, d.moved = turned, true
	default:
		d.view, d.moved = camera.LookAt(d.travel(turned.Eye()), turned.Target, turned.Angle), true
	}
}

// Zoom moves in by some notches of a wheel, or out.
func (d *Director) Zoom(notches float64) {
	if d.fresh {
		return
	}
	nearer := d.view
	if nearer.Zoom(notches); d.boomed() {
		d.boom.zoom = mgl64.Clamp(d.boom.zoom*nearer.Distance/d.view.Distance, 0.4, 5)
		return
	}
	d.view, d.moved = camera.LookAt(d.travel(nearer.Eye()), nearer.Target, nearer.Angle), true
}

// Pan slides a camera that stands by itself, so that what it looks at follows a drag of some pixels.
func (d *Director) Pan(dx, dy float64, size camera.Size) {
	if !d.boomed() {
		slid := d.view
		slid.Pan(dx, dy, size)
		d.shift(slid.Eye())
	}
}

// Fly moves the camera for some seconds, at shares of its speed to its right, upward and ahead. It is slower near the ground.
func (d *Director) Fly(way mgl64.Vec3, seconds float64) {
	const closest = 4 // metres to its target, by which the nearest that it can show is reckoned
	eye, yaw := d.view.Eye(), scene.Turn(d.view.Yaw)
	if d.view.Distance > closest {
		_, _, forward := d.view.Axes()
		d.view.Target, d.view.Distance = eye.Add(forward.Mul(closest)), closest
	}
	speed := mgl64.Clamp(2+0.6*eye.Y(), 2, 30)
	d.shift(eye.Add(yaw.Rotate(mgl64.Vec3{way[0], way[1], -way[2]}).Mul(speed * seconds)))
}

func (d *Director) shift(eye mgl64.Vec3) {
	if !d.fresh {
		d.view.Target, d.moved = d.view.Target.Add(d.travel(eye).Sub(d.view.Eye())), true
	}
}

// travel returns how far the eye gets on its way to a point. It slides along what is solid, and stays above the ground.
func (d *Director) travel(to mgl64.Vec3) mgl64.Vec3 {
	eye := d.view.Eye()
	if d.run == nil {
		return to
	}
	to[1] = max(to[1], min(eye[1], clearance))
	if d.set.reach(eye, to) == 1 {
		return to
	}
	for axis := range 3 {
		next := eye
		next[axis] = to[axis]
		eye = geom.Lerp(eye, next, d.set.reach(eye, next))
	}
	return eye
}

// Heading is the way that the view faces over the ground, in degrees like an entity's facing.
func (d *Director) Heading() float64 { return geom.Wrap(d.view.Yaw + 180) }

// Aside is the degrees by which the user has turned a riding camera from the way that its character faces.
func (d *Director) Aside() float64 { return math.Remainder(d.boom.aside, 360) }

// TakeAside returns Aside, and leaves the camera where it is for the character to turn to.
func (d *Director) TakeAside() float64 {
	aside := d.Aside()
	d.boom.heading, d.boom.aside = d.boom.heading+aside, 0
	return aside
}
