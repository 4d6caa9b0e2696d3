package vrml_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/readtest"
	"troupe/formats/vrml"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

const header, cube = "#VRML V2.0 utf8\n", "Shape { geometry Box {} }"

const figure = header + `PROTO Swing [ field SFTime lasts 1 eventOut SFRotation turned ] {
  DEF clock TimeSensor { cycleInterval IS lasts loop TRUE }
  DEF keys OrientationInterpolator { key [ 0, 1 ] keyValue [ 0 0 1 0, 0 0 1 1.5707963 ] value_changed IS turned }
  ROUTE clock.fraction_changed TO keys.set_fraction
}
Humanoid { humanoidBody DEF Schulter Joint { center 0 2 0 children [
  DEF e Joint { name "Ellbögen" center 1 2 0 skinCoordIndex [ 2 ] skinCoordWeight [ 1 ]
    children Segment { children Transform { translation 2 2 0 children Shape {
    appearance Appearance { texture PixelTexture { image 1 2 3 0xFF0000 0x00FF00 } } geometry Sphere { radius 0.5 } } } } } ] }
  skinCoord DEF points Coordinate { point [ 0 0 0, 1 0 0, 1 2 0 ] }
  skin Shape { geometry IndexedFaceSet { coord USE points coordIndex [ 0 1 2 ] } } }
DEF swing Swing { lasts 2 }
ROUTE swing.turned TO Schulter.set_rotation
`

var folder = readtest.Folder{
	"parts/a.wrl": header + `Transform { translation 1 0 0 children Inline { url "b.wrl" } }`, "parts/b.wrl": header + cube,
	"protos.wrl": header + "PROTO One [] { Group {} } PROTO Two [ field SFVec3f s 4 4 4 ] { Shape { geometry Box { size IS s } } }",
	"loop.wrl":   header + `Inline { url "loop.wrl" }`,
}

func read(t *testing.T, source string) *model.Model {
	t.Helper()
	m, warnings, err := vrml.Read("a.wrl", []byte(source), folder.Open)
	if err != nil || len(warnings) > 0 {
		t.Fatal(source, err, warnings)
	}
	return m
}

func TestShapesHaveTheirVolumeAndFaceOut(t *testing.T) {
	for geometry, want := range map[string]float64{
		"Box { size 1 2 3 }": 6, "Sphere {}": 4 * math.Pi / 3, "Cylinder { height 1 }": math.Pi, "Cone { height 3 }": math.Pi,
		"Extrusion {}": 4, "Extrusion { spine [ 0 0 0, 0 -2 0 ] }": 8, "Extrusion { spine [ 0 0 0, 0 0 0, 3 0 4 ] scale 0.5 1 }": 10,
		"Extrusion { crossSection [ 0 0, 2 0, 2 1, 1 1, 1 2, 0 2, 0 0 ] ccw FALSE }":                                                   3,
		"Extrusion { spine [ 0 0 0, 9 0 0, 9 0 9, 0 0 9, 0 0 0 ] beginCap FALSE endCap FALSE }":                                        4 * 36 / math.Sqrt2,
		"IndexedFaceSet { coord Coordinate { point [ 0 0 0, 6 0 0, 0 1 0, 0 0 1 ] } coordIndex [ 0 2 1 -1 0 1 3 -1 0 3 2 -1 1 2 3 ] }": 1,
		"ElevationGrid { xDimension 3 zDimension 2 xSpacing 2 height [ 3 3 3 3 3 3 ] }":                                                4,
	} {
		for _, scale := range []string{"1 1 1", "-1 1 1"} {
			m := read(t, header+"Transform { scale "+scale+" children Shape { geometry "+geometry+" } }")
			if _, volume := readtest.Measure(m); math.Abs(float64(volume)/want-1) > 0.02 {
				t.Errorf("%s, scaled by %s, holds %v, want %v", geometry, scale, volume, want)
			}
			mesh := m.Parts[0].Meshes[0]
			for c := range slices.Chunk(mesh.Indices, 3) {
				if p := mesh.Positions; p[c[1]].Sub(p[c[0]]).Cross(p[c[2]].Sub(p[c[0]])).Dot(mesh.Normals[c[0]]) < 0 {
					t.Fatalf("%s, scaled by %s, has a normal that faces in", geometry, scale)
				}
			}
		}
	}
}

func TestGroupingPutsShapesInTheirPlace(t *testing.T) {
	big := "Shape { geometry Box { size 8 8 8 } }"
	for source, want := range map[string]mgl32.Vec3{
		"Transform { center 1 0 0 rotation 0 0 1 3.14159265 children " + cube + " }":           {3, 1, 1},
		"Transform { scale 3 1 1 scaleOrientation 0 0 1 1.5707963 children " + cube + " }":     {1, 3, 1},
		"DEF a " + cube + " Transform { translation 0 5 0 children [ USE a ] }":                {1, 6, 1},
		"Switch { choice " + big + " } Switch { whichChoice 1 choice [ " + big + cube + " ] }": {1, 1, 1},
		"LOD { level [ " + cube + big + " ] }":                                                 {1, 1, 1},
		`Inline { url [ "http://example.invalid/a.wrl" "parts\a.wrl" ] }`:                      {2, 1, 1},
		`EXTERNPROTO Big [ field SFVec3f s ] "protos.wrl#Two" Big {}`:                          {2, 2, 2},
		"PROTO A [ field SFVec3f s 1 1 1 ] { Shape { geometry Box { size IS s } } " + big + " }\n" +
			"PROTO B [ field SFVec3f t 2 4 2 ] { A { s IS t } } B {} B { t 6 2 2 }": {3, 2, 1},
	} {
		if got := read(t, header+source).Bounds(nil, nil).Max; !readtest.Near(got, want) {
			t.Errorf("%s reaches %v, want %v", source, got, want)
		}
	}
}

func TestCreaseAngleAndColoursOfFaces(t *testing.T) {
	for crease, want := range map[float64]mgl32.Vec3{1.5: {0, 0, 1}, 1.6: mgl32.Vec3{1, 0, 1}.Normalize()} {
		mesh := read(t, fmt.Sprint(header, `Shape { geometry IndexedFaceSet { coord Coordinate { point [ 0 0 0, 1 0 0, 0 1 0, 0 0 1 ] }
			color Color { color [ 1 0 0, 0 0 1 ] } colorPerVertex FALSE colorIndex [ 1 0 ] coordIndex [ 0 1 2 -1 0 2 3 ] creaseAngle `, crease, "} }")).Parts[0].Meshes[0]
		if !readtest.Near(mesh.Normals[0], want) || mesh.Colours[0] != (mgl32.Vec4{0, 0, 1, 1}) {
			t.Errorf("at %v got %v and %v", crease, mesh.Normals[0], mesh.Colours[0])
		}
	}
}

func TestJointsBecomeASkeletonAndRoutesAClip(t *testing.T) {
	m := read(t, figure)
	if len(m.Clips) != 1 || m.Clips[0].Duration != 2 || !m.Clips[0].Loops {
		t.Fatalf("got %+v", m.Clips)
	}
	pose := anim.NewPose(&m.Skeleton)
	pose.Sample(&m.Clips[0], 2)
	joints := m.JointPositions(pose)
	if !readtest.Near(joints["Schulter"], mgl32.Vec3{0, 2, 0}) || !readtest.Near(joints["Ellbögen"], mgl32.Vec3{0, 3, 0}) {
		t.Errorf("got %v", joints)
	}
	if ball := m.Bounds(pose, []bool{false, true}); !readtest.Near(ball.Centre(), mgl32.Vec3{0, 4, 0}) {
		t.Errorf("the ball is at %v", ball)
	}
	if skin := m.Bounds(pose, []bool{true}); !readtest.Near(skin.Max, mgl32.Vec3{1, 3, 0}) || !readtest.Near(skin.Min, mgl32.Vec3{}) {
		t.Errorf("the skin is at %v", skin)
	}
}

func TestItReadsTheSameHoweverSaved(t *testing.T) {
	readtest.SameHoweverSaved(t, figure, func(data []byte) *model.Model { return read(t, string(data)) })
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write([]byte(figure)); err != nil || w.Close() != nil || read(t, packed.String()).Bounds(nil, nil) != read(t, figure).Bounds(nil, nil) {
		t.Error("packed by gzip, it reads differently")
	}
}

func TestWhatIsSkippedOrWrongIsSaid(t *testing.T) {
	doubling := "DEF g0 Group {}"
	for i := range 40 {
		doubling += fmt.Sprintf(" DEF g%d Group { children [ USE g%d USE g%d ] }", i+1, i, i)
	}
	for source, want := range map[string]string{
		`Shape { geometry Text { string "a" } }`:                     "a.wrl:2: warning: Text nodes are skipped",
		`Script { eventIn SFBool go field SFInt32 n 1 url "js: }" }`: "warning: Script nodes are skipped",
		`Inline { url "https://example.invalid/a.wrl" }`:             "is an address",
		`Inline { url "loop.wrl" }`:                                  "names itself",
		"USE nothing":                                                "warning: USE nothing is skipped",
		`Shape { appearance Appearance { texture ImageTexture { url "a.png" } } geometry Box {} }`: `warning: the file "a.png" is missing`,
		"Group { children [ } ] }":                `a.wrl:2: error: found "}" where a value belongs`,
		"Group { children [":                      "error: the file ends where ] belongs",
		strings.Repeat("Group { children ", 9999): "error: nodes lie more than 500 deep",
		doubling: "error: the model has more than 1 million nodes",
	} {
		_, warnings, err := vrml.Read("a.wrl", []byte(header+source+" "+cube), folder.Open)
		if got := fmt.Sprint(warnings, err); !strings.Contains(got, want) {
			t.Errorf("%.60s: got %s, want %s", source, got, want)
		}
	}
	if _, _, err := vrml.Read("a.wrl", []byte("#VRML V1.0 ascii\nSeparator {}"), nil); err == nil || !strings.Contains(err.Error(), "only VRML97") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(figure)
	f.Add(header + `Inline { url "parts/a.wrl" } EXTERNPROTO B [] "protos.wrl#Two" B {} Shape { geometry Extrusion { spine [ 0 0 0 1 1 0 2 0 1 ] } }
		Shape { geometry ElevationGrid { xDimension 2 zDimension 2 height [ 0 1 2 3 ] color Color { color 1 0 0 } } } Switch { whichChoice 0 choice Shape { geometry Cone {} } }`)
	f.Fuzz(func(t *testing.T, source string) {
		m, _, err := vrml.Read("a.wrl", []byte(source), folder.Open)
		readtest.Sound(t, m, err)
	})
}
