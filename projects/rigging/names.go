package rigging

import (
	"cmp"
	"fmt"
	"strings"

	"troupe/runtime/model"
)

// FreeName returns a name, or if that is taken, the first like it with a number at the end that is not.
func FreeName(name string, taken func(string) bool) string {
	stem := name
	if bare := strings.TrimRight(name, "0123456789"); bare != name && strings.HasSuffix(bare, "_") {
		stem = strings.TrimSuffix(bare, "_")
	}
	for n := 2; taken(name); n++ {
		name = fmt.Sprint(stem, "_", n)
	}
	return name
}

// MaterialName is what settings call one of a model's materials.
func MaterialName(m *model.Model, i int) string {
	return cmp.Or(m.Materials[i].Name, fmt.Sprint("material_", i+1))
}
