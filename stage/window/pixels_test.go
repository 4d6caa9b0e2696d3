package window

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// offscreen is made in TestMain, which alone runs on the main thread.
var offscreen *Offscreen

func TestMain(m *testing.M) {
	if os.Getenv("TROUPE_TEST_CHECK") != "" {
		_, err := NewOffscreen()
		fmt.Println(err)
		return
	}
	if os.Getenv("DISPLAY") != "" {
		var err error
		if offscreen, err = NewOffscreen(); err != nil {
			fmt.Println(err)
			os.Exit(1)
		}
		defer offscreen.Close()
	}
	m.Run()
}

func TestWhatIsLackingIsNamedInOneLine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("DISPLAY is X11's")
	}
	for setting, want := range map[string]string{"DISPLAY=": "there is no display", "MESA_GL_VERSION_OVERRIDE=2.1": "the picture needs OpenGL 3.3"} {
		command := exec.Command(os.Args[0])
		command.Env = append(os.Environ(), "TROUPE_TEST_CHECK=1", setting)
		said, err := command.CombinedOutput()
		if setting != "DISPLAY=" && (offscreen == nil || string(said) == "<nil>\n") {
			continue // no display, or a driver that is not Mesa's
		}
		if err != nil || !strings.HasPrefix(string(said), want) || bytes.Count(said, []byte("\n")) != 1 {
			t.Errorf("with %s: got %v, %q", setting, err, said)
		}
	}
}

var (
	size   = camera.Size{Width: 200, Height: 150}
	middle = mgl64.Vec3{0, 1, 0}
	white  = mgl32.Vec3{1, 1, 1}
)

// card is a square metre that faces +Z, a metre above the ground.
func card(material model.Material) *model.Model {
	return &model.Model{
		Skeleton:  anim.Skeleton{Names: []string{"root"}, Parents: []int{-1}, Rest: []anim.Transform{anim.Identity()}},
		Materials: []model.Material{material},
		Parts: []model.Part{{Skin: -1, Meshes: []*model.Mesh{{
			Positions: []mgl32.Vec3{{-0.5, 0.5, 0}, {0.5, 0.5, 0}, {0.5, 1.5, 0}, {-0.5, 1.5, 0}},
			UVs:       [2][]mgl32.Vec2{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}, {{1, 1}, {0, 1}, {0, 0}, {1, 0}}},
			Indices:   []uint32{0, 1, 2, 0, 2, 3},
		}}}},
	}
}

func flat(red, green, blue, alpha float32) model.Material {
	return model.Material{Colour: mgl32.Vec4{red, green, blue, alpha}, Unlit: true, Cutoff: 0.5}
}

// stripes gives a model an image of one row of colours, and returns a use of it.
func stripes(m *model.Model, colours ...color.NRGBA) *model.Texture {
	row := image.NewNRGBA(image.Rect(0, 0, len(colours), 1))
	for x, colour := range colours {
		row.SetNRGBA(x, 0, colour)
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, row)
	m.Images = append(m.Images, model.Image{Data: encoded.Bytes()})
	return &model.Texture{Image: len(m.Images) - 1, Transform: mgl32.Ident3(), Strength: 1, Nearest: true}
}

func showing(models ...*model.Model) *render.Frame {
	frame := &render.Frame{Camera: camera.LookAt(mgl64.Vec3{0, 2, 5}, middle, 0), Floor: [2]float64{20, 20}}
	for _, m := range models {
		frame.Objects = append(frame.Objects, render.Object{Model: m, Transform: mgl32.Ident4(), Tint: white})
	}
	return frame
}

type picture struct {
	*image.RGBA
	view camera.Camera
}

func drawAt(t *testing.T, frame *render.Frame, quality render.Quality) picture {
	t.Helper()
	if offscreen == nil {
		t.Skip("no display")
	}
	p := picture{image.NewRGBA(image.Rect(0, 0, int(size.Width), int(size.Height))), frame.Camera}
	if err := offscreen.Draw(frame, quality, p.RGBA); err != nil {
		t.Fatal(err)
	}
	return p
}

func draw(t *testing.T, frame *render.Frame) picture { return drawAt(t, frame, render.Quick) }

// at is the colour seen at a point of the world.
func (p picture) at(x, y, z float64) color.RGBA {
	px, py, _ := p.view.Project(mgl64.Vec3{x, y, z}, size)
	return p.RGBAAt(int(px), int(py))
}

// count is how many pixels are near a colour.
func (p picture) count(want color.RGBA) (n int) {
	for pixel := range slices.Chunk(p.Pix, 4) {
		if near(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}, want) {
			n++
		}
	}
	return n
}

func near(a, b color.RGBA) bool {
	gap := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A)) <= 3
}

var red, blue = color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}

func TestEveryQualityShowsSkyShadowAndTrueColours(t *testing.T) {
	frame := showing(card(flat(0.2158, 0, 1, 1))) // 0.2158 is 128 in sRGB
	bare := draw(t, showing())
	for quality := range render.Roughest + 1 {
		p := drawAt(t, frame, quality)
		if got := p.at(0, 1, 0); !near(got, color.RGBA{128, 0, 255, 255}) || !p.Opaque() {
			t.Errorf("quality %d: the card is %v", quality, got)
		}
		if sky := p.RGBAAt(100, 1); sky.B < 200 || sky.R > sky.B-20 {
			t.Errorf("quality %d: the sky is %v", quality, sky)
		}
		if shade := p.at(0.79, 0, -0.6); shade.R > bare.at(0.79, 0, -0.6).R-40 || !near(p.at(-1.5, 0, 0.5), bare.at(-1.5, 0, 0.5)) {
			t.Errorf("quality %d: the shadow is %v", quality, shade)
		}
	}
}

func TestTheBestQualitySmoothsEdges(t *testing.T) {
	frame := showing(card(flat(1, 0, 0, 1)))
	frame.Objects[0].Transform = mgl32.HomogRotate3DZ(0.3)
	if smooth, jagged := drawAt(t, frame, render.Best).count(red), draw(t, frame).count(red); smooth > jagged-30 || smooth < jagged*8/10 {
		t.Errorf("%d pure pixels when smooth, and %d when not", smooth, jagged)
	}
}

func TestSkinningWithManyJoints(t *testing.T) {
	const joints = 2000
	m := card(flat(1, 0, 0, 1))
	m.Skeleton = anim.Skeleton{Parents: slices.Repeat([]int{-1}, joints), Rest: slices.Repeat([]anim.Transform{anim.Identity()}, joints)}
	m.Skins, m.Parts[0].Skin = []model.Skin{{InverseBind: slices.Repeat([]mgl32.Mat4{mgl32.Ident4()}, joints)}}, 0
	for joint := range joints {
		m.Skins[0].Joints = append(m.Skins[0].Joints, joint)
	}
	mesh := m.Parts[0].Meshes[0]
	mesh.Joints, mesh.Weights = slices.Repeat([][4]uint16{{0, joints - 1}}, 4), slices.Repeat([]mgl32.Vec4{{0.5, 0.5}}, 4)
	pose := anim.NewPose(&m.Skeleton)
	pose.Joints[joints-1].Translation[0] = 3
	frame := showing(m, m)
	frame.Objects[0].Joints, frame.Objects[1].Transform = pose.Matrices(nil), mgl32.Translate3D(-1.5, 0, 0)
	if p := draw(t, frame); p.at(1.5, 1, 0) != red || p.at(-1.5, 1, 0) != red || p.at(0, 1, 0) == red {
		t.Error("the posed card and the one at rest are not where their joints put them")
	}
}

func TestMorphs(t *testing.T) {
	m := card(flat(1, 0, 0, 1))
	m.Skeleton.Weights = make([]float32, 40)
	m.Parts[0].Meshes[0].Morphs = append(make([]model.Morph, 39), model.Morph{Positions: []mgl32.Vec3{{}, {2, 0, 0}, {2, 0, 0}, {}}})
	frame := showing(m)
	rest := draw(t, frame)
	frame.Objects[0].Weights = []float32{3: 1, 39: 0.5}
	if p := draw(t, frame); rest.at(1.3, 1, 0) == red || p.at(1.3, 1, 0) != red || p.at(1.7, 1, 0) == red || p.at(-0.3, 1, 0) != red {
		t.Error("half of the morph does not make the card a metre wider")
	}
}

func TestAlpha(t *testing.T) {
	for _, c := range []struct {
		mode  model.Alpha
		alpha float32
		want  color.RGBA
	}{{model.Opaque, 0, red}, {model.Mask, 0.6, red}, {model.Mask, 0.4, blue}, {model.Blend, 0.25, color.RGBA{64, 0, 191, 255}}} {
		front, back := flat(1, 0, 0, c.alpha), flat(0, 0, 1, 1)
		front.Alpha, back.Alpha = c.mode, model.Blend
		frame := showing(card(front), card(back))
		frame.Objects[1].Transform = mgl32.Translate3D(0, 0, -0.2)
		if got := draw(t, frame).at(0, 1, 0); !near(got, c.want) {
			t.Errorf("mode %d at %v: got %v, want %v", c.mode, c.alpha, got, c.want)
		}
	}
}

func TestWhichSideShows(t *testing.T) {
	for _, c := range []struct {
		name              string
		transform         mgl32.Mat4
		both, hidden, see bool
	}{
		{"mirrored", mgl32.Scale3D(-1, 1, 1), false, false, true},
		{"turned away", mgl32.HomogRotate3DY(3.14), false, false, false},
		{"turned away but double-sided", mgl32.HomogRotate3DY(3.14), true, false, true},
		{"hidden", mgl32.Ident4(), true, true, false},
	} {
		material := flat(1, 0, 0, 1)
		material.DoubleSided = c.both
		frame := showing(card(material))
		frame.Objects[0].Transform, frame.Objects[0].Hidden = c.transform, []bool{c.hidden}
		if got := draw(t, frame).at(0, 1, 0) == red; got != c.see {
			t.Errorf("%s: seen is %v", c.name, got)
		}
	}
}

// TestEachMapLightensTheRight gives each map a left and a right half, of which the right should look lighter.
func TestEachMapLightensTheRight(t *testing.T) {
	dark, light := color.NRGBA{A: 255}, color.NRGBA{255, 255, 255, 255}
	downwards, upwards := color.NRGBA{128, 38, 218, 255}, color.NRGBA{128, 218, 218, 255}
	for name, dress := range map[string]func(*model.Model, *model.Material, *model.Mesh){
		"colour": func(m *model.Model, s *model.Material, _ *model.Mesh) { s.ColourMap = stripes(m, dark, light) },
		"emissive": func(m *model.Model, s *model.Material, _ *model.Mesh) {
			s.Emissive, s.EmissiveMap = white, stripes(m, dark, light)
		},
		"occlusion": func(m *model.Model, s *model.Material, _ *model.Mesh) { s.OcclusionMap = stripes(m, dark, light) },
		"metal": func(m *model.Model, s *model.Material, _ *model.Mesh) {
			s.Metallic, s.MetallicRoughnessMap = 1, stripes(m, color.NRGBA{B: 255, A: 255}, color.NRGBA{G: 255, A: 255})
		},
		"normal": func(m *model.Model, s *model.Material, _ *model.Mesh) { s.NormalMap = stripes(m, downwards, upwards) },
		"normal with tangents": func(m *model.Model, s *model.Material, mesh *model.Mesh) {
			s.NormalMap = stripes(m, downwards, upwards)
			mesh.Normals, mesh.Tangents = slices.Repeat([]mgl32.Vec3{{0, 0, 1}}, 4), slices.Repeat([]mgl32.Vec4{{1, 0, 0, 1}}, 4)
		},
		"second UVs": func(m *model.Model, s *model.Material, _ *model.Mesh) {
			s.ColourMap = stripes(m, light, dark)
			s.ColourMap.UVSet = 1
		},
		"moved UVs": func(m *model.Model, s *model.Material, _ *model.Mesh) {
			s.ColourMap = stripes(m, light, dark)
			s.ColourMap.Transform = mgl32.Translate2D(0.5, 0)
		},
		"vertex colours": func(_ *model.Model, _ *model.Material, mesh *model.Mesh) {
			mesh.Colours = []mgl32.Vec4{{3: 1}, white.Vec4(1), white.Vec4(1), {3: 1}}
		},
	} {
		m := card(model.Matte("", white.Mul(0.4)))
		dress(m, &m.Materials[0], m.Parts[0].Meshes[0])
		p := draw(t, showing(m))
		if left, right := p.at(-0.25, 1, 0), p.at(0.25, 1, 0); int(right.G) < int(left.G)+20 {
			t.Errorf("%s: the left is %v and the right %v", name, left, right)
		}
	}
}

func TestTextAppearsAndScales(t *testing.T) {
	frame := showing()
	frame.Labels = []render.Label{{Text: "Hello, Ωж", At: middle, Size: 18, Colour: color.NRGBA(red), Plate: color.NRGBA(blue)}}
	small := draw(t, frame)
	frame.Scale = 2
	if ratio := float64(draw(t, frame).count(blue)) / float64(small.count(blue)); small.count(red) < 50 || ratio < 3.5 || ratio > 5 {
		t.Errorf("%d pixels of ink, and %v times the plate at twice the scale", small.count(red), ratio)
	}
	frame.Labels[0].At[2] = 50
	if draw(t, frame).count(blue) > 0 {
		t.Error("a label behind the camera shows")
	}
	frame.Scale, frame.Labels[0].Anchor = 1, render.BottomRight
	if got := draw(t, frame).RGBAAt(183, 122); got != blue {
		t.Errorf("the bottom right is %v", got)
	}
}

func TestGuidesAreHiddenAndTheOverlayIsNot(t *testing.T) {
	frame := showing(card(flat(1, 0, 0, 1)))
	frame.Objects[0].Outlined = true
	frame.Guides.Path(6, color.NRGBA(blue), mgl64.Vec3{-2, 1, -0.1}, mgl64.Vec3{2, 1, -0.1})
	p := draw(t, frame)
	if p.at(0, 1, -0.1) != red || p.at(1.5, 1, -0.1) != blue || p.count(color.RGBA(render.Accent)) < 100 {
		t.Errorf("got %v and %v, and %d pixels of outline", p.at(0, 1, -0.1), p.at(1.5, 1, -0.1), p.count(color.RGBA(render.Accent)))
	}
	frame.Overlay.Cone(color.NRGBA(blue), mgl64.Vec3{0, 0.9, -0.5}, mgl64.Vec3{0, 1.3, -0.5}, 0.2)
	frame.Overlay.Path(6, color.NRGBA(blue), mgl64.Vec3{-0.3, 1.3, -1}, mgl64.Vec3{-0.3, 1.3, 99}) // runs past the eye
	if p := draw(t, frame); p.at(0, 1, -0.5) != blue || p.at(-0.3, 1.3, 1) != blue {
		t.Error("the overlay is hidden")
	}
}

func TestAModelNoLongerShownIsLetGo(t *testing.T) {
	m := card(flat(1, 0, 0, 1))
	gone := weak.Make(m)
	draw(t, showing(m))
	for range 40 {
		draw(t, showing())
	}
	if runtime.GC(); gone.Value() != nil {
		t.Error("the renderer still holds it")
	}
}

func TestAnImpossibleSizeIsRefused(t *testing.T) {
	for _, width := range []int{-1, 0, 1 << 30} {
		if _, err := Shot(nil, nil, camera.Camera{}, width, 100); err == nil || !strings.Contains(err.Error(), "from 1 to") {
			t.Errorf("width %d gave %v", width, err)
		}
	}
}
