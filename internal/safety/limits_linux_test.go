package safety

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troupe/formats/limit"
	"troupe/runtime/script/syntax"
	"troupe/runtime/sim"
)

var soak = flag.Bool("soak", false, "also try the files that take seconds to refuse")

var times = strings.Repeat

func numbered(format string, count int) string {
	var all strings.Builder
	for i := range count {
		fmt.Fprintf(&all, format, i, i+1)
	}
	return all.String()
}

func list(item string, count int) string { return "[" + times(item+",", count-1) + item + "]" }

func glTF(body string) string { return `{"asset":{"version":"2.0"},` + body + "}" }

const zeros = `{"componentType":5126,"count":65535,"type":"VEC3"}`

// blankPNG is only the header of a picture.
func blankPNG(side uint32) string {
	header := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), side), side), 8, 6, 0, 0, 0)
	return "\x89PNG\r\n\x1a\n\x00\x00\x00\x0d" + string(binary.BigEndian.AppendUint32(header, crc32.ChecksumIEEE(header)))
}

func textured(side uint32, count int) string {
	return glTF(`"images":` + list(`{"uri":"data:image/png;base64,`+base64.StdEncoding.EncodeToString([]byte(blankPNG(side)))+`"}`, count) +
		`,"textures":[` + numbered(`{"source":%[1]d},`, count) + `{}],"materials":[` + numbered(`{"normalTexture":{"index":%[1]d}},`, count) + `{}]`)
}

func packed(head, filling string, megabytes int) string {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = w.Write([]byte(head)) // a buffer does not fail
	block := []byte(times(filling, 1<<20/len(filling)))
	for range megabytes {
		_, _ = w.Write(block)
	}
	_ = w.Close()
	return out.String()
}

func doubled(shape string) string {
	return "DEF n0 Shape { geometry " + shape + " }\n" + numbered("DEF n%[2]d Group { children [USE n%[1]d USE n%[1]d] }\n", 40)
}

func tube(sides, rings int) string {
	return "Extrusion { crossSection [" + numbered("%[1]d 0 %[2]d 1 ", sides/2) + "] spine [" + numbered("0 %[1]d 0 ", rings) + "] }"
}

// silentFLAC has frames of 65,535 stereo samples, in 16 bytes each.
func silentFLAC(frames int) string {
	crc := func(data []byte, polynomial, top uint32) (sum uint32) {
		for _, b := range data {
			sum ^= uint32(b) * (top >> 8)
			for range 8 {
				if sum <<= 1; sum&top != 0 {
					sum ^= top | polynomial
				}
			}
		}
		return sum
	}
	frame := []byte{0xFF, 0xF8, 0x79, 0x18, 0, 0xFF, 0xFE}
	frame = append(frame, byte(crc(frame, 7, 1<<8)), 0, 0, 0, 0, 0, 0)
	frame = binary.BigEndian.AppendUint16(frame, uint16(crc(frame, 0x8005, 1<<16)))
	return "fLaC\x80\x00\x00\x22\xff\xff\xff\xff" + times("\x00", 6) + "\x0a\xc4\x42\xf0" + times("\x00", 20) + times(string(frame), frames)
}

const (
	oneJoint = "HIERARCHY\nROOT a\n{\nCHANNELS 1 Xrotation\n}\nMOTION\n"
	eightBit = "RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xac\x00\x00\x44\xac\x00\x00\x01\x00\x08\x00data\xff\xff\xff\xff"
)

// excess is a file that is past a limit, or whose header claims to be.
type excess struct {
	file   string // in a project if it has a folder, and otherwise imported
	text   func() string
	size   int64 // to which the file is stretched, taking no room on the disk
	said   string
	passes bool // as it is only warned of, or met in play
	slow   bool
	with   []string // more files of the project
}

func is(text string) func() string { return func() string { return text } }

var excesses = map[string]excess{
	"any file":           {file: "a.glb", size: limit.File + 1, said: "over 512 MB"},
	"a script's size":    {file: "scripts/a.act", size: 500 << 20, said: "over 16 MB"},
	"a script just over": {file: "scripts/a.act", size: int64(limit.Typed) + 1, said: "over 16 MB"},
	"a scene's size":     {file: "scenes/main.yaml", size: 500 << 20, said: "over 16 MB"},
	"a replay's size":    {file: "tests/a.replay", size: 500 << 20, said: "over 128 MB"},
	"an OBJ's size":      {file: "a.obj", size: limit.File, said: "over 128 MB", slow: true},
	"a BVH's size":       {file: "a.bvh", size: int64(limit.Text) + 1, said: "over 128 MB"},
	"a glTF's size":      {file: "a.gltf", size: int64(limit.Text) + 1, said: "over 128 MB"},
	"a VRML's size":      {file: "a.wrl", size: int64(limit.Text) + 1, said: "over 128 MB"},
	"a long WAV":         {file: "a.wav", text: is(eightBit), size: 300 << 20, said: "too long"},
	"silence in FLAC":    {file: "a.flac", text: is(silentFLAC(20_000)), said: "too long", slow: true},
	"tags in FLAC":       {file: "a.flac", text: is("fLaC\x84\x00\x00\x10\x00\x00\x00\x00\xff\xff\xff\xff" + times("\x00", 40)), said: "damaged"},
	"a picture":          {file: "a.png", text: is(blankPNG(60_000)), said: "8192×8192"},
	"a picture at home":  {file: "assets/a.png", text: is(blankPNG(60_000)), said: "the most is 8192×8192"},
	"a texture":          {file: "a.gltf", text: is(textured(60_000, 1)), said: "is 60000×60000 pixels", passes: true},
	"many textures":      {file: "a.gltf", text: is(textured(8192, 100)), said: "million pixels", passes: true},

	"a count with no buffer": {file: "a.gltf", said: "impossible for a file of this size", text: is(glTF(
		`"nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"accessors":[{"componentType":5126,"count":2000000000,"type":"VEC3"}]`))},
	"many counts with no buffer": {file: "a.gltf", said: "million numbers", slow: true, text: func() string {
		return glTF(`"nodes":[{"mesh":0}],"accessors":` + list(zeros, 2000) + `,"meshes":[{"primitives":[` + numbered(`{"attributes":{"POSITION":%[1]d}},`, 2000) + `{}]}]`)
	}},
	"shared keys": {file: "a.gltf", said: "million numbers", slow: true, text: func() string {
		return glTF(`"nodes":[{}],"accessors":[{"componentType":5126,"count":65535,"type":"SCALAR"},{"componentType":5126,"count":65535,"type":"VEC4"}],"animations":` +
			list(`{"channels":[{"target":{"node":0,"path":"rotation"}}],"samplers":[{"input":0,"output":1}]}`, 5000))
	}},
	"a mesh placed often": {file: "a.gltf", said: "million vertices and triangles", text: func() string {
		return glTF(`"nodes":` + list(`{"mesh":0}`, 5000) + `,"meshes":[{"name":"` + times("x", 4<<20) + `","primitives":[{"attributes":{"POSITION":0}}]}],"accessors":[` + zeros + `]`)
	}},
	"empty nodes":      {file: "a.gltf", said: "more than 500000 items", text: func() string { return glTF(`"nodes":` + list("{}", 8e6)) }},
	"many lists":       {file: "a.gltf", said: "5 million values", text: func() string { return glTF(`"meshes":` + list(`{"primitives":`+list("0", 1e5)+"}", 200)) }},
	"deep JSON":        {file: "a.gltf", said: "depth", text: func() string { return glTF(`"extras":` + times("[", 1e6)) }},
	"joints in a skin": {file: "a.gltf", said: "from 1 to 65536", text: func() string { return glTF(`"nodes":[{}],"skins":[{"joints":` + list("0", limit.SkinJoints+1) + "}]") }},

	"joints in BVH":   {file: "a.bvh", said: "16384 joints", text: func() string { return "HIERARCHY\nROOT a {\n" + times("JOINT b {\n", limit.BVHJoints) }},
	"frames claimed":  {file: "a.bvh", said: "but it has 1", text: is(oneJoint + "Frames: 2000000000\nFrame Time: 0.1\n0\n")},
	"frames":          {file: "a.bvh", said: "20 million numbers", slow: true, text: func() string { return oneJoint + "Frames: 1\nFrame Time: 0.1\n" + times("0\n", 6e7) }},
	"vertices in OBJ": {file: "a.obj", said: "6 million vertices", slow: true, text: func() string { return times("v 0 0 0\n", limit.Vertices+1) }},
	"one face in OBJ": {file: "a.obj", said: "6 million corners", text: func() string { return "v 0 0 0\nf" + times(" 1", 2e7) }},

	"gzip":                     {file: "a.wrz", said: "over 128 MB", slow: true, text: func() string { return packed("", " ", 1100) }},
	"numbers in gzip":          {file: "a.wrz", said: "20 million numbers", slow: true, text: func() string { return packed("A { b [", "0 ", 100) }},
	"nodes in gzip":            {file: "a.wrz", said: "1 million nodes", slow: true, text: func() string { return packed("", "A{b 0}", 100) }},
	"USE of a box":             {file: "a.wrl", said: "with its copies", text: is(doubled("Box {}"))},
	"USE of a tube":            {file: "a.wrl", said: "million corners", text: is(doubled(tube(100, 100)))},
	"a great tube":             {file: "a.wrl", said: "million corners", text: is("Shape { geometry " + tube(1200, 1200) + " }")},
	"USE of the greatest tube": {file: "a.wrl", said: "million corners", slow: true, text: is(doubled(tube(770, 770)))},
	"PROTO": {file: "a.wrl", said: "1 million nodes", slow: true,
		text: is("PROTO p0 [] { Group {} }\n" + numbered("PROTO p%[2]d [] { Group { children [p%[1]d {} p%[1]d {}] } }\n", 40) + "p40 {}")},
	"deep VRML": {file: "a.wrl", said: "500 deep", text: is(times("Group { children ", 1e4))},

	"aliases":         {file: "scenes/main.yaml", said: "repeats too much", text: is("a: &a0 [1, 1]\n" + numbered("a%[1]d: &a%[2]d [*a%[1]d, *a%[1]d]\n", 60))},
	"values":          {file: "scenes/main.yaml", said: "1000000 values", text: func() string { return "beliefs: " + list("a", 8e6) }},
	"deep YAML":       {file: "scenes/main.yaml", said: "depth", text: is("title: " + times("[", 1e5))},
	"deep attributes": {file: "scenes/main.yaml", said: "nested more than 32", text: is("attributes: {a: " + times("[", 99) + times("]", 99) + "}")},
	"entities":        {file: "scenes/main.yaml", said: "the most is 50000", text: func() string { return "entities: " + list("{}", 400_000) }},
	"copies of a template": {file: "scenes/main.yaml", said: "from their templates", with: []string{"templates/t.yaml", "beliefs: " + list("a", 50_000)},
		text: func() string { return "entities:\n" + numbered("- {name: e%[1]d, like: t}\n", 5000) }},
	"a chain of templates": {file: "scenes/main.yaml", said: "each like the next", text: is("entities: [{name: a, like: t0}]"), with: chain("templates/t%d.yaml", "like: t%d", 40)},
	"a chain of graphs":    {file: "scenes/main.yaml", said: "more than 8 deep", text: is("modes: g0"), with: chain("modes/g%d.yaml", "start: a\nmodes: [{name: a, graph: g%d}]", 12)},

	"tokens":         {file: "scripts/a.act", said: "1000000 words", text: func() string { return times("$", limit.Typed) }},
	"comments":       {file: "scripts/a.act", said: "1000000 words", text: func() string { return times("#\n", limit.Typed/2) }},
	"tokens in JAM":  {file: "scripts/a.jam", said: "1000000 words", text: func() string { return times("a ", 2*syntax.MaxTokens) }},
	"tokens in PDDL": {file: "scripts/a.pddl", said: "1000000 words", text: func() string { return times("a ", limit.Typed/2) }},
	"deep script":    {file: "scripts/a.act", said: "nested too deeply", text: is("task main() { log(" + times("(", 1e5) + ") }")},
	"deep TDL":       {file: "scripts/a.tdl", said: "deep", text: is("TASK main()\n#Body\nlog(" + times("(", 1e5))},
	"deep PDDL":      {file: "scripts/a.pddl", said: "100 deep", text: is(times("(", 1e5))},
}

func chain(file, text string, length int) (pairs []string) {
	for i := range length {
		pairs = append(pairs, fmt.Sprintf(file, i), fmt.Sprintf(text, i+1))
	}
	return pairs
}

func stretch(t *testing.T, file string, size int64) {
	t.Helper()
	if err := os.Truncate(file, size); err != nil {
		t.Fatal(err)
	}
}

func wantRefusal(t *testing.T, folder string, wantStatus int, words string, args ...string) {
	t.Helper()
	if status, said := capped(t, folder, args...); status != wantStatus || !strings.Contains(said, words) {
		t.Errorf("got the status %d, and want %d with %q:\n%.500s", status, wantStatus, words, said)
	}
}

func TestPastALimitAFileIsRefusedWithin1GB(t *testing.T) {
	for name, e := range excesses {
		if e.slow && !*soak {
			continue
		}
		t.Run(name, func(t *testing.T) {
			all, file, args := project("title: a", e.with...), e.file, []string{"import", "p", e.file}
			if strings.Contains(file, "/") {
				file, args = "p/"+file, []string{"check", "p"}
			}
			if all[file] = ""; e.text != nil {
				all[file] = e.text()
			}
			folder := all.into(t, t.TempDir())
			if e.size > 0 {
				stretch(t, filepath.Join(folder, file), e.size)
			}
			wantRefusal(t, folder, map[bool]int{false: 1}[e.passes], e.said, args...)
		})
	}
}

func TestAFolderIsMeasuredBeforeItIsRead(t *testing.T) {
	folder := project("title: a", chain("assets/%d.bin", "%d", 5)...).into(t, t.TempDir())
	for i := range 5 {
		stretch(t, fmt.Sprintf("%s/p/assets/%d.bin", folder, i), 500<<20)
	}
	wantRefusal(t, folder, 1, "over 2 GB", "check", "p")
}

func TestAFileThatIsNamedOftenIsReadOnce(t *testing.T) {
	all := project("title: a")
	all["a.bin"], all["a.gltf"] = "", glTF(`"buffers":[`+numbered(`{"uri":"x%[1]d/../a.bin"},`, 200)+`{"uri":"missing.bin"}]`)
	folder := all.into(t, t.TempDir())
	stretch(t, folder+"/a.bin", 50<<20)
	wantRefusal(t, folder, 1, `"missing.bin" is missing`, "import", "p", "a.gltf")
}

func TestALogIsBounded(t *testing.T) {
	all := project("title: a")
	if all["long.jsonl"] = ""; *soak {
		all["many.jsonl"] = times(`{"tick":1,"kind":"join"}`+"\n", sim.MostInputs+1)
	}
	folder := all.into(t, t.TempDir())
	stretch(t, folder+"/long.jsonl", 2<<30)
	wantRefusal(t, folder, 1, "over 128 MB", "run", "p", "--inputs", "long.jsonl")
	if *soak {
		wantRefusal(t, folder, 1, "1000000 inputs", "run", "p", "--inputs", "many.jsonl")
	}
}

func TestAPlayThatGrowsWithoutEndIsStopped(t *testing.T) {
	for body, said := range map[string]string{
		"?n = 0\nwhile true { ?n += 1; believe seen(?n) }":     "beliefs",
		"?text = \"ab\"\nwhile true { ?text = ?text + ?text }": "grown past",
		"main()": "deep",
		"while true { try { spawn(marker, (0, 0, 0)) } or { log(\"no room\"); return } }": "no room",
	} {
		seconds := "2"
		if slices.Contains([]string{"beliefs", "no room"}, said) {
			seconds = "400"
		}
		if said == "no room" && !*soak {
			continue
		}
		folder := project("scripts: [a]\ngoals: [perform main()]", "scripts/a.act", "task main() {\n"+body+"\n}").into(t, t.TempDir())
		wantRefusal(t, folder, 0, said, "run", "p", "--seconds", seconds)
	}
}

func TestATrustedProjectPastALimitPlaysWithTheLimitsLifted(t *testing.T) {
	comment := times("# "+times("x", 1021)+"\n", limit.Typed>>10+1)
	folder := project("entities: [{name: a, character: human, scripts: [a], goals: [perform greet()]}]",
		"scripts/a.act", comment+`task greet() { say("Still here") }`).into(t, t.TempDir())
	if status, said := capped(t, folder, "run", "p", "--seconds", "1"); status == 0 || !strings.Contains(said, "over 16 MB") {
		t.Errorf("as it is, got the status %d:\n%.500s", status, said)
	}
	t.Setenv(limit.Lift, "1")
	if status, said := capped(t, folder, "run", "p", "--seconds", "1"); status != 0 || !strings.Contains(said, "Still here") {
		t.Errorf("lifted, got the status %d:\n%.500s", status, said)
	}
}
