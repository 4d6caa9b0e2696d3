package formats_test

import (
	"reflect"
	"strings"
	"testing"

	"troupe/formats/bvh"
	"troupe/formats/gltf"
	"troupe/formats/notation"
	"troupe/formats/obj"
	"troupe/formats/vrml"
	"troupe/runtime/model"
)

var clean = map[string]string{
	"a.gltf": `{"asset": {"version": "2.0"}, "nodes": [{"name": "hüft 2.0,", "children": [1], "scale": [1.0, 1.05, -2]}, {}], "scene": 0}`,
	"a.wrl":  "#VRML V2.0 utf8\nWorldInfo { title \"a\" }\nTransform { translation 1.5 -2 0 children Shape { geometry Box { size 1,2,3 } } }",
	"a.obj":  "v 0 0 0\nv 1.5 0 0\nv 0 -2 0\nf 1 2 3",
	"a.bvh":  "HIERARCHY\nROOT a\n{\nOFFSET 1.5 -2 0\n}",
	"a.pddl": "(define (domain d)\n(:types car - thing) (:predicates (at ?c - car)) (:functions (total-cost)) (:action a :effect (increase (total-cost) 1.5)))",
	"a.tdl":  "TASK main()\n#Body\nwait 0.5;\n#End",
	"a.jam":  `PLAN: { NAME: "a" GOAL: PERFORM main; BODY: EXECUTE wait 0.5; }`,
	"a.act":  "task main() { ?x = 0.5 }",
}

func read(file, source string) (m *model.Model, err error) {
	switch file {
	case "a.gltf":
		m, _, err = gltf.Read(file, []byte(source), nil)
	case "a.wrl":
		m, _, err = vrml.Read(file, []byte(source), nil)
	case "a.obj":
		m, _, err = obj.Read(file, []byte(source), nil)
	case "a.bvh":
		m, _, err = bvh.Read(file, []byte(source))
	default:
		_, problems := notation.Read(file, source)
		err = problems.Err()
	}
	return m, err
}

func TestOneFileIsNotEmbeddedOverAndOver(t *testing.T) {
	buffer := `{"uri": "a.bin", "byteLength": 1000000}`
	source := `{"asset": {"version": "2.0"}, "buffers": [` + strings.Repeat(buffer+",", 5000) + buffer + "]}"
	_, err := gltf.Embed("a.gltf", []byte(source), func(string) ([]byte, error) { return make([]byte, 1e6), nil })
	if err == nil || !strings.Contains(err.Error(), "over 128 MB") {
		t.Error(err)
	}
}

func TestAFileAsItIsTypedReadsTheSameOrNamesTheCause(t *testing.T) {
	for _, c := range []struct{ file, old, typed, cause string }{
		{"a.gltf", "[1]", "[1.0]", ""}, {"a.gltf", "ü", "u\u0308", ""},
		{"a.gltf", `"scene"`, "“scene”", "curly quotes"}, {"a.gltf", ": 0}", ": 0,}", "remove the comma"}, {"a.gltf", ": 0}", ": 0,0}", "decimal comma"},
		{"a.gltf", "1.05", "1,5", "decimal comma"}, {"a.gltf", ": 0}", ":\u00a00}", "non-breaking"}, {"a.gltf", ": 0}", ": 0 // first\n}", "no comments"},
		{"a.gltf", ": 0}", ": 0.5}", "whole number"}, {"a.gltf", ` "scene": 0}`, "", "cut off"},
		{"a.wrl", " ", "\u00a0", ""}, {"a.wrl", "-2", "−2", ""}, {"a.wrl", "1.5", "1,5", "a.wrl:3: error: translation has 4 numbers, so it seems to have decimal commas"},
		{"a.wrl", `"a"`, "“a”", "curly quotes"},
		{"a.obj", "1.5", "1,5", ""}, {"a.obj", "-2", "–2", ""}, {"a.obj", " ", "\u00a0", ""}, {"a.obj", "1 2 3", "1 \\\n2 3 \\", ""},
		{"a.bvh", "1.5", "1,5", ""}, {"a.bvh", "-2", "−2", ""},
		{"a.pddl", "1.5", "1,5", "decimal comma"}, {"a.tdl", "0.5", "0,5", "decimal comma"}, {"a.jam", "0.5", "0,5", "decimal comma"}, {"a.act", "0.5", "0,5", "decimal comma"},
		{"a.jam", `"a"`, "“a”", "curly quote"}, {"a.act", "task", "```\ntask", "Markdown"},
		{"a.pddl", "car - thing", "car – thing", "a.pddl:2:13: error: – has a word processor's dash"},
	} {
		want, err := read(c.file, clean[c.file])
		if err != nil || !strings.Contains(clean[c.file], c.old) {
			t.Fatal(c, err)
		}
		got, err := read(c.file, strings.ReplaceAll(clean[c.file], c.old, c.typed))
		if c.cause == "" && (err != nil || !reflect.DeepEqual(got, want)) || c.cause != "" && (err == nil || !strings.Contains(err.Error(), c.cause)) {
			t.Errorf("%q gave %v", c, err)
		}
	}
}
