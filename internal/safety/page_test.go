package safety

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"strconv"
	"strings"
	"testing"

	"troupe/formats/limit"
	"troupe/runtime/belief"
	"troupe/runtime/mind"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
	"troupe/runtime/sim"
	"troupe/runtime/world"
)

// private returns a constant that its package does not export.
func private(t *testing.T, file, name string) (value int) {
	tree, err := parser.ParseFile(token.NewFileSet(), "../../"+file, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(tree) {
		if spec, is := node.(*ast.ValueSpec); is && spec.Names[0].Name == name {
			parsed, _ := strconv.ParseInt(spec.Values[0].(*ast.BasicLit).Value, 0, 0)
			value = int(parsed)
		}
	}
	return value
}

func TestThePageStatesTheLimitsInForce(t *testing.T) {
	rows := map[string][]int{ // by how they begin
		"A project": {limit.Project}, "One file": {limit.File}, "A `.gltf`": {limit.Text}, "A script": {limit.Typed},
		"Inputs": {sim.MostInputs}, "Samples": {limit.Samples},
		"glTF: vertices": {limit.Placed}, "glTF: numbers": {limit.Numbers}, "glTF: values": {limit.JSONValues}, "glTF: items": {limit.JSONList},
		"OBJ:": {limit.Vertices}, "OBJ and VRML": {limit.Corners}, "BVH and VRML": {limit.TextNumbers},
		"VRML: nodes": {limit.Nodes}, "VRML: depth": {limit.NodeDepth}, "Joints in a skin": {limit.SkinJoints}, "Joints in a BVH": {limit.BVHJoints},
		"Side": {limit.TextureSide}, "Pixels": {limit.Pixels},
		"Entities in": {limit.Entities}, "Values in": {limit.YAMLValues}, "Values that": {limit.YAMLAliased}, "Templates": {limit.TemplateDepth},
		"Depth of lists": {private(t, "projects/document/values.go", "maxNesting")}, "Graphs": {private(t, "projects/compile/minds.go", "maxNesting")},
		"Words": {syntax.MaxTokens}, "Depth of nesting in Troupe": {syntax.MaxNesting},
		"Depth of nesting in TDL": {private(t, "formats/internal/lex/cursor.go", "maxDepth"), private(t, "formats/pddl/forms.go", "maxDepth")},
		"Beliefs":                 {belief.Most}, "Goals": {mind.MaxGoals}, "Entities spawned": {world.MostSpawned},
		"Depth of calls": {script.MaxCallDepth}, "Characters": {script.MaxValueSize}, "Depth of one": {script.MaxValueDepth},
	}
	page, err := os.ReadFile("../../docs/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	tables, _, _ := strings.Cut(string(page), "## A project from a stranger")
	for line := range strings.Lines(tables) {
		cells := strings.Split(line, "|")
		if len(cells) != 4 || cells[1] == " Limit " || cells[1] == "---" {
			continue
		}
		var stated int
		var unit string
		_, _ = fmt.Sscan(strings.ReplaceAll(cells[2], ",", ""), &stated, &unit) // most have no unit
		stated <<= map[string]int{"MB": 20, "GB": 30}[unit]
		known := len(rows)
		for start, values := range rows {
			if !strings.HasPrefix(cells[1], " "+start) {
				continue
			}
			for _, value := range values {
				if value != stated {
					t.Errorf("the limit is %d in %s", value, line)
				}
			}
			delete(rows, start)
		}
		if len(rows) != known-1 {
			t.Errorf("no one constant stands for %s", line)
		}
	}
	if len(rows) > 0 {
		t.Errorf("the page lacks %v", rows)
	}
}
