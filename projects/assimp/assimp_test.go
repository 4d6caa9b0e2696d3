package assimp_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/gltf"
	"troupe/projects/assimp"
	"troupe/projects/document"
	"troupe/projects/gallery/cast"
	"troupe/runtime/anim"
)

func need(t *testing.T, program string) {
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(program, "is not installed")
	}
}

// leg is Z up and in centimetres. Its hip has a pre-rotation, and turns 90° about X in one second.
const leg = `; FBX 7.4.0 project file
FBXHeaderExtension:  {
	FBXHeaderVersion: 1003
	FBXVersion: 7400
}
GlobalSettings:  {
	Properties70:  {
		P: "UpAxis", "int", "Integer", "",2
		P: "UnitScaleFactor", "double", "Number", "",1
	}
}
Objects:  {
	Model: 1, "Model::hip", "Null" {
		Properties70:  {
			P: "PreRotation", "Vector3D", "Vector", "",0,0,90
			P: "Lcl Translation", "Lcl Translation", "", "A",0,0,100
		}
	}
	Model: 2, "Model::foot", "Mesh" {
		Properties70:  {
			P: "Lcl Translation", "Lcl Translation", "", "A",0,0,-100
		}
	}
	Geometry: 3, "Geometry::foot", "Mesh" {
		Vertices: *9 {
			a: 0,0,0,1,0,0,0,1,0
		}
		PolygonVertexIndex: *3 {
			a: 0,1,-3
		}
	}
	AnimationStack: 4, "AnimStack::mixamo.com", "" {
	}
	AnimationLayer: 5, "AnimLayer::base", "" {
	}
	AnimationCurveNode: 6, "AnimCurveNode::R", "" {
	}
	AnimationCurve: 7, "AnimCurve::", "" {
		KeyTime: *2 {
			a: 0,46186158000
		}
		KeyValueFloat: *2 {
			a: 0,90
		}
	}
}
Connections:  {
	C: "OO",1,0
	C: "OO",2,1
	C: "OO",3,2
	C: "OO",5,4
	C: "OO",6,5
	C: "OP",6,1, "Lcl Rotation"
	C: "OP",7,6, "d|X"
}
`

func TestUnitsUpAndPivotsOfFBX(t *testing.T) {
	need(t, "assimp")
	m, _, err := assimp.Read("-kick.FBX", []byte("\ufeff"+leg), nil)
	if err != nil {
		t.Fatal(err)
	}
	if !m.ZUp && m.Skeleton.Rest[0].Rotation == mgl32.QuatIdent() || len(m.Clips) != 1 || m.Clips[0].Name != "-kick" || !slices.Equal(m.Skeleton.Names[1:], []string{"hip", "foot"}) {
		t.Fatalf("got %+v", m)
	}
	pose := anim.NewPose(&m.Skeleton)
	pose.Joints[0].Rotation = mgl32.QuatIdent()
	rest := pose.Matrices(nil)[1].Col(3).Vec3()
	pose.Sample(&m.Clips[0], 1)
	pose.Joints[0].Rotation = mgl32.QuatIdent()
	if foot := pose.Matrices(nil)[2].Col(3).Vec3(); foot.Sub(mgl32.Vec3{-1, 0, 1}).Len() > 1e-3 || rest.Sub(mgl32.Vec3{0, 0, 1}).Len() > 1e-3 {
		t.Errorf("the hip rests at %v, and the foot ends at %v", rest, foot)
	}
}

func TestACharacterComesBackFromAssimpAndBlender(t *testing.T) {
	need(t, "assimp")
	want, _ := cast.Build(document.Design{Like: "human"})
	data, err := gltf.Write(want)
	if err != nil {
		t.Fatal(err)
	}
	const script = "import bpy, numpy; numpy.bool = bool; bpy.ops.wm.read_factory_settings(use_empty=True); bpy.ops.import_scene.gltf(filepath='in.glb'); " +
		"bpy.ops.export_scene.fbx(filepath='out.fbx')"
	for _, command := range [][]string{{"assimp", "export", "in.glb", "out.fbx", "-ffbxa"}, {"blender", "-b", "--python-expr", script}} {
		t.Run(command[0], func(t *testing.T) {
			need(t, command[0])
			write := exec.Command(command[0], command[1:]...)
			write.Dir = t.TempDir()
			if err := os.WriteFile(filepath.Join(write.Dir, "in.glb"), data, 0o666); err != nil {
				t.Fatal(err)
			}
			said, _ := write.CombinedOutput()
			written, err := os.ReadFile(filepath.Join(write.Dir, "out.fbx"))
			if err != nil {
				t.Fatalf("%v\n%s", err, said)
			}
			got, _, err := assimp.Read("out.fbx", written, nil)
			if err != nil {
				t.Fatal(err)
			}
			if a, b := want.Bounds(nil, nil), got.Bounds(nil, nil); len(got.Skins) == 0 || a.Min.Sub(b.Min).Len()+a.Max.Sub(b.Max).Len() > 0.01 {
				t.Errorf("got %d skins within %v, want %v", len(got.Skins), b, a)
			}
		})
	}
}

func TestAFaultIsSaid(t *testing.T) {
	need(t, "assimp")
	if _, _, err := assimp.Read("a.dae", []byte("<COLLADA"), nil); err == nil || !strings.Contains(err.Error(), "a.dae: error: assimp could not read it as Collada") {
		t.Errorf("got %v", err)
	}
}

func TestWithoutAssimpTheMessageSaysHowToGetIt(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for name, form := range map[string]string{"a.fbx": "FBX", "a.DAE": "Collada", "a.gltf": "Draco"} {
		_, _, err := assimp.Read(name, []byte(`{"extensionsRequired":["KHR_draco_mesh_compression"]}`), nil)
		if err == nil || !strings.Contains(err.Error(), form) || !strings.Contains(err.Error(), "apt install assimp-utils") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
