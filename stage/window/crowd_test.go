package window

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage"
	"troupe/stage/camera"
	"troupe/stage/render"
)

func playedFor(t testing.TB, project, name string, seconds float64) (*sim.Sim, *scene.Frame) {
	if offscreen == nil {
		t.Skip("no display")
	}
	program, err := projects.Load(project, name)
	if err != nil {
		t.Fatal(err)
	}
	run, moment := sim.New(program, 1), &scene.Frame{}
	for run.Time() < seconds {
		run.Step()
	}
	run.Frame(1, moment)
	return run, moment
}

func counted(t testing.TB, frame *render.Frame, quality render.Quality, size image.Point) (*image.RGBA, render.Tally) {
	into, tally := image.NewRGBA(image.Rectangle{Max: size}), make(chan render.Tally)
	if err := offscreen.Draw(frame, quality, into); err != nil {
		t.Fatal(err)
	}
	offscreen.jobs <- func(r *render.Renderer) { tally <- r.Tally() }
	return into, <-tally
}

// unlike counts the pixels of two pictures that differ by more than so much in a channel.
func unlike(a, b *image.RGBA, by uint8) (count int) {
	for i := 0; i < len(a.Pix); i += 4 {
		if slices.ContainsFunc([]int{i, i + 1, i + 2}, func(k int) bool { return max(a.Pix[k], b.Pix[k])-min(a.Pix[k], b.Pix[k]) > by }) {
			count++
		}
	}
	return count
}

// apart gives each object meshes of its own, so that no two can be drawn together.
func apart(frame render.Frame) *render.Frame {
	frame.Objects = slices.Clone(frame.Objects)
	for i := range frame.Objects {
		own := *frame.Objects[i].Model
		own.Parts = slices.Clone(own.Parts)
		for k := range own.Parts {
			own.Parts[k].Meshes = nil
			for _, mesh := range frame.Objects[i].Model.Parts[k].Meshes {
				own.Parts[k].Meshes = append(own.Parts[k].Meshes, new(*mesh))
			}
		}
		frame.Objects[i].Model = &own
	}
	return &frame
}

func TestPropsThatAreAlikeAreDrawnTogetherAndLookTheSame(t *testing.T) {
	if offscreen == nil {
		t.Skip("no display")
	}
	glass := flat(0, 0, 1, 0.6)
	glass.Alpha = model.Blend
	kinds := []*model.Model{card(model.Material{Colour: mgl32.Vec4{1, 1, 1, 1}, Roughness: 1}), card(glass), card(flat(0, 1, 0, 1))}
	frame, size := showing(), image.Pt(200, 150)
	for i := range 120 {
		o := render.Object{Model: kinds[i%3], Tint: white, Outlined: i%40 == 0}
		o.Transform = mgl32.Translate3D(float32(i%11)*0.3-1.5, float32(i%4)*0.4, float32(i)*-0.02).Mul4(mgl32.Scale3D(0.4, 0.4, 0.4))
		switch i % 5 {
		case 0:
			o.Tint = mgl32.Vec3{1, 0.2, 0.2}
		case 1:
			o.Transform = o.Transform.Mul4(mgl32.Scale3D(-1, 1, 1))
		case 2:
			o.Glows = []render.Glow{{Strength: 0.5}}
		}
		frame.Objects = append(frame.Objects, o)
	}
	together, few := counted(t, frame, render.Best, size)
	alone, many := counted(t, apart(*frame), render.Best, size)
	if n := unlike(together, alone, 0); n > 0 || many.Calls != many.Instances || few.Instances != many.Instances || few.Calls > many.Calls/4 {
		t.Errorf("%d pixels differ between %+v and %+v", n, few, many)
	}
}

func TestACrowdIsDrawnTogetherAndCulledAndLooksTheSame(t *testing.T) {
	run, moment := playedFor(t, "example:house", "platform", 6)
	size, view := image.Pt(240, 160), camera.LookAt(mgl64.Vec3{-6, 7, 10}, mgl64.Vec3{-8, 4, 4}, 25)
	var all, culled render.Frame
	new(stage.Describer).Describe(&all, run.Scene(), moment, view, stage.Options{})
	new(stage.Describer).Describe(&culled, run.Scene(), moment, view, stage.Options{Size: size})
	all.Screen, culled.Screen = nil, nil
	want, whole := counted(t, &all, render.Best, size)
	got, few := counted(t, &culled, render.Best, size)
	if n := unlike(got, want, 0); n > 0 || few.Instances > whole.Instances || len(culled.Objects) > len(all.Objects)-100 {
		t.Errorf("%d pixels differ between %d objects (%+v) and %d (%+v)", n, len(culled.Objects), few, len(all.Objects), whole)
	}
	// Where two surfaces are at the very same depth, the order of drawing decides.
	alone, many := counted(t, apart(culled), render.Best, size)
	if n := unlike(got, alone, 0); n > 10 || few.Instances != many.Instances || few.Calls > many.Calls/2 {
		t.Errorf("%d pixels differ between %+v and %+v", n, few, many)
	}
	culled.Camera = camera.LookAt(mgl64.Vec3{0, 30, 0}, mgl64.Vec3{0, 60, 1}, 25)
	if _, tally := counted(t, &culled, render.Best, size); tally.Triangles > 0 {
		t.Errorf("a view of the sky takes %+v", tally)
	}
}

func TestADistantCrowdHasFarFewerTrianglesAndMuchTheSameLook(t *testing.T) {
	run, moment := playedFor(t, "example:house", "platform", 6)
	var frame render.Frame
	size := image.Pt(480, 270)
	new(stage.Describer).Describe(&frame, run.Scene(), moment, camera.Opening(run.Scene(), camera.Widescreen), stage.Options{})
	best, whole := counted(t, &frame, render.Best, size)
	good, thin := best, whole
	for deadline := time.Now().Add(30 * time.Second); thin.Triangles > whole.Triangles/8 && time.Now().Before(deadline); {
		good, thin = counted(t, &frame, render.Good, size)
	}
	if n := unlike(best, good, 48); thin.Triangles > whole.Triangles/8 || n > size.X*size.Y/100 {
		t.Errorf("%d pixels differ much between %+v and %+v", n, thin, whole)
	}
}

// BenchmarkCrowds describes each example's crowd from its opening camera, and draws and reads back 960×540 pixels of it.
func BenchmarkCrowds(b *testing.B) {
	for _, crowd := range [][2]string{{"house", "platform"}, {"plaza", "square"}} {
		run, moment := playedFor(b, "example:"+crowd[0], crowd[1], 6)
		var describer stage.Describer
		var frame render.Frame
		size := image.Pt(960, 540)
		describe := func() {
			run.Frame(1, moment)
			describer.Describe(&frame, run.Scene(), moment, camera.Opening(run.Scene(), camera.Widescreen), stage.Options{Size: size})
		}
		describe()
		b.Run(crowd[0]+"/describe", func(b *testing.B) {
			for b.Loop() {
				describe()
			}
		})
		for _, quality := range []render.Quality{render.Quick, render.Roughest} {
			b.Run(fmt.Sprintf("%s/quality=%d", crowd[0], quality), func(b *testing.B) {
				var tally, before render.Tally
				for steady := 0; steady < 12; before = tally { // until the levels of detail have all come
					if _, tally = counted(b, &frame, quality, size); tally != before {
						steady = 0
					}
					steady++
				}
				for b.Loop() {
					counted(b, &frame, quality, size)
				}
				b.ReportMetric(float64(tally.Calls), "calls")
				b.ReportMetric(float64(tally.Instances), "instances")
				b.ReportMetric(float64(tally.Triangles), "triangles")
			})
		}
	}
}
