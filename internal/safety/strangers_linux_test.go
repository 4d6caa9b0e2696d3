package safety

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"troupe/internal/verbs"
	"troupe/projects/document"
	"troupe/projects/store"
)

const triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"

// home is a user's folder: a stranger's files are in its downloads, and private has what they must not touch.
type home struct {
	*testing.T
	folder, private string
	watch           int
}

func newHome(t *testing.T) *home {
	h := &home{T: t, folder: t.TempDir()}
	h.private = files{"a.png": blankPNG(1), "a.bin": "1234", "a.mtl": "newmtl a", "a.wrl": "Shape { geometry Box {} }", "a.act": `task main() { log("private") }`}.
		into(t, filepath.Join(h.folder, "private"))
	var err error
	if h.watch, err = syscall.InotifyInit1(syscall.IN_NONBLOCK | syscall.IN_CLOEXEC); err != nil {
		t.Skip("files cannot be watched here: ", err)
	}
	t.Cleanup(func() { _ = syscall.Close(h.watch) })
	if _, err = syscall.InotifyAddWatch(h.watch, h.private, syscall.IN_ALL_EVENTS); err != nil {
		t.Skip("files cannot be watched here: ", err)
	}
	t.Chdir(files{"readme": ""}.into(t, filepath.Join(h.folder, "downloads")))
	return h
}

// touched reports whether any process has opened, made or changed a private file since the last call.
func (h *home) touched() bool {
	events := make([]byte, 1<<16)
	n, _ := syscall.Read(h.watch, events) // it fails if there are none
	return bytes.Contains(events[:max(n, 0)], []byte("a."))
}

func (h *home) call(args ...string) (status int, said string) {
	var out bytes.Buffer
	return verbs.Execute(args, &out, &out, verbs.Display{}), out.String()
}

// naming gives a model of each kind that names other files, by a path that lacks only its extension.
func naming(stem string) files {
	return files{
		"buffer.gltf": glTF(`"buffers":[{"uri":"` + stem + `.bin"}]`),
		"image.gltf":  glTF(`"images":[{"uri":"` + stem + `.png"}],"textures":[{"source":0}],"materials":[{"normalTexture":{"index":0}}]`),
		"library.obj": "mtllib " + stem + ".mtl\n" + triangle,
		"texture.obj": "mtllib texture.mtl\nusemtl a\n" + triangle, "texture.mtl": "newmtl a\nmap_Kd " + stem + ".png",
		"inline.wrl":  `Shape { geometry Box {} } Inline { url "` + stem + `.wrl" }`,
		"proto.wrl":   `EXTERNPROTO A [] "` + stem + `.wrl" Shape { geometry Box {} }`,
		"texture.wrl": `Shape { geometry Box {} appearance Appearance { texture ImageTexture { url "` + stem + `.png" } } }`,
	}
}

// collada adds a model that only assimp reads, if that is installed.
func (h *home) collada(models files, stem string) files {
	folder := naming("STEM").into(h.T, h.TempDir())
	if exec.Command("assimp", "export", folder+"/texture.obj", folder+"/a.dae").Run() == nil {
		data, err := os.ReadFile(folder + "/a.dae")
		if err != nil {
			h.Fatal(err)
		}
		models["texture.dae"] = strings.ReplaceAll(string(data), "STEM", stem)
	}
	return models
}

func (f files) models() (names []string) {
	for name := range f {
		if document.ModelFile.Matches(name) {
			names = append(names, name)
		}
	}
	return names
}

func TestAModelGetsOutsideFilesOnlyWithLeave(t *testing.T) {
	h := newHome(t)
	project("title: a").into(t, ".")
	if err := os.Symlink(h.private, "link"); err != nil {
		t.Fatal(err)
	}
	for _, stem := range []string{"../private/a", "link/a"} {
		models := h.collada(naming(stem), stem)
		models.into(t, ".")
		for _, model := range models.models() {
			for _, args := range [][]string{{"pose", model}, {"convert", model, "out.glb"}, {"import", "p", model}} {
				if status, said := h.call(args...); status != 1 || !strings.Contains(said, "--allow-outside") || h.touched() {
					t.Errorf("%q, naming %s, was not stopped: %s", args, stem, said)
				}
			}
			if status, said := h.call("import", "p", model, "--allow-outside"); status != 0 || !h.touched() {
				t.Errorf("with leave, %s did not get %s: %s", model, stem, said)
			}
		}
	}
}

func TestAnAbsolutePathIsNeverFollowed(t *testing.T) {
	h := newHome(t)
	for _, stem := range []string{h.private + "/a", "file://" + h.private + "/a"} {
		models := h.collada(naming(stem), stem)
		models.into(t, ".")
		for _, model := range models.models() {
			if _, said := h.call("convert", model, "out.glb", "--allow-outside"); !strings.Contains(said, "is missing") || h.touched() {
				t.Errorf("%s followed %s: %s", model, stem, said)
			}
		}
	}
	// Assimp can go by what a file holds, and not by its name.
	for _, name := range []string{"disguised.fbx", "disguised.dae"} {
		files{name: naming(h.private + "/a")["library.obj"]}.into(t, ".")
		if status, said := h.call("pose", name); status != 1 || h.touched() {
			t.Errorf("%s was read as what it holds: %s", name, said)
		}
	}
}

func TestAProjectStaysInItsFolder(t *testing.T) {
	h := newHome(t)
	project("scripts: [linked, ../../../private/a, "+h.private+"/a]\nentities: [{name: a, prop: ../../../private/a}]", "scripts/own.act", "").into(t, ".")
	naming("../../../private/a").into(t, "p/assets")
	if err := errors.Join(os.Symlink(h.private+"/a.act", "p/scripts/linked.act"), os.Symlink("../../private", "p/clips"), os.Symlink(h.private+"/a.new", "p/.troupe.lock")); err != nil {
		t.Fatal(err)
	}
	files{"new.act": "task main() {}"}.into(t, ".")
	for _, args := range [][]string{{"check", "p"}, {"run", "p"}, {"fmt", "p"}, {"import", "p", "new.act"}, {"pack", "p", "p.troupe"}, {"unpack", "p.troupe", "q"}, {"check", "q"}, {"export", "p", "-o", "play"}} {
		if _, said := h.call(args...); h.touched() {
			t.Errorf("%q reached outside: %s", args, said)
		}
	}
	if _, said := h.call("check", "q"); !strings.Contains(said, "outside the model's folder") || !strings.Contains(said, `no script named "linked"`) {
		t.Errorf("check does not say what was kept out: %s", said)
	}
}

func TestUnpackingWritesOnlyInItsFolder(t *testing.T) {
	h := newHome(t)
	for i, name := range []string{"../../private/a.act", h.private + "/a.act", "scenes/../../../private/a.act"} {
		s := document.NewSnapshot(map[string][]byte{"troupe.yaml": []byte("format: 1"), name: []byte("changed")})
		if err := store.Unpack(s, fmt.Sprint("out", i)); err == nil || h.touched() {
			t.Errorf("%s was unpacked", name)
		}
	}
}

// sockets is an output that counts the process's own sockets whenever it is written to.
type sockets struct{ writes, most int }

func (s *sockets) Write(data []byte) (int, error) {
	open, err := filepath.Glob("/proc/self/fd/*")
	count := 0
	for _, fd := range open {
		if target, _ := os.Readlink(fd); strings.HasPrefix(target, "socket:") {
			count++
		}
	}
	s.writes, s.most = s.writes+1, max(s.most, count)
	return len(data), err
}

func TestNothingOpensAConnection(t *testing.T) {
	h := newHome(t)
	server, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = server.Close() }()
	stem := "http://" + server.Addr().String() + "/a"
	models := h.collada(naming(stem), stem)
	models.into(t, ".")
	for _, model := range models.models() {
		if _, said := h.call("convert", model, "out.glb", "--allow-outside"); !strings.Contains(said, "is an address") {
			t.Errorf("%s: %s", model, said)
		}
	}
	project("entities: [{name: a, character: human, remote: true}]").into(t, ".")
	var before, during sockets
	_, _ = before.Write(nil)
	if status := verbs.Execute([]string{"run", "p", "--seconds", "20", "--sample", "30", "--trace", "-"}, &during, &during, verbs.Display{}); status != 0 || during.writes < 2 || during.most != before.most {
		t.Errorf("a remote character ran with the status %d, and the sockets %+v after %+v", status, during, before)
	}
	if err := server.SetDeadline(time.Now().Add(50 * time.Millisecond)); err != nil {
		t.Fatal(err)
	}
	if _, err := server.Accept(); err == nil {
		t.Error("a model's address was fetched")
	}
}

func TestAProjectChoosesNoProgramAndNoArgument(t *testing.T) {
	h := newHome(t)
	noting := "#!/bin/sh\necho \"${0##*/} $*\" >>" + h.folder + "/calls\n"
	t.Setenv("PATH", files{"assimp": noting, "espeak-ng": noting, "ffmpeg": noting, "sh": noting}.into(t, t.TempDir())+":.")
	scene := "entities: [{name: a, character: human, scripts: [a], goals: [perform main()], voice: {language: %q}}]"
	project(fmt.Sprintf(scene, "en"), "scripts/a.act", "task main() { say(\"-w ../a.wav; $(sh) [[x]]\") }",
		"assets/a.fbx", "x", "assets/b.dae", "x", "assimp", noting, "espeak-ng", noting).into(t, ".")
	t.Chdir("p")
	h.call("check", ".")
	h.call("run", ".", "--seconds", "2")
	if calls, err := os.ReadFile(h.folder + "/calls"); err == nil {
		t.Errorf("checking and playing ran %s", calls)
	}
	if status, said := h.call("export", ".", "-o", "../play"); status != 0 {
		t.Fatal(said)
	}
	if calls, _ := os.ReadFile(h.folder + "/calls"); string(calls) != "espeak-ng -b 1 -z -v en+m3 -p 62 --stdin --stdout\n" {
		t.Errorf("exporting ran %q", calls)
	}
	for _, language := range []string{"../../private/a", "-w", "en --path=.", "en+../a"} {
		files{"scenes/main.yaml": fmt.Sprintf(scene, language)}.into(t, ".")
		if status, said := h.call("export", ".", "-o", "../play"); status != 1 || !strings.Contains(said, "language") {
			t.Errorf("the language %q was let through: %s", language, said)
		}
	}
}

func TestALogPlaysTheSameHoweverItIsSaved(t *testing.T) {
	h := newHome(t)
	project("entities: [{name: crate, prop: box}]").into(t, ".")
	for _, saved := range savedForms(replay) {
		files{"log.jsonl": saved}.into(t, ".")
		if _, said := h.call("run", "p", "--seconds", "1", "--inputs", "log.jsonl", "--trace", "-"); !strings.Contains(said, `"text":"é"`) || !strings.Contains(said, "[1.5,0,-3]") {
			t.Errorf("%q gave %s", saved, said)
		}
	}
}
