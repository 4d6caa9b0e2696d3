package yamlfile

import (
	"reflect"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"troupe/formats/text"
)

// Custom is a type with a form of its own in YAML. The methods are on its pointer.
type Custom interface {
	// ReadYAML reports its own faults, and returns false if the value is of no use.
	ReadYAML(r *Reader, n *yaml.Node) bool
	WriteYAML() *yaml.Node
}

// field is a struct field's tags.
type field struct {
	index       int
	key, unit   string
	least, most float64
	words       []string
	flow        bool
}

// anyNumber bounds a field with no range: far above real use, and far below where arithmetic overflows.
const anyNumber = 1e9

var (
	originType = reflect.TypeFor[Origin]()
	customType = reflect.TypeFor[Custom]()
	fieldCache sync.Map // reflect.Type to []field
)

func fieldsOf(t reflect.Type) []field {
	if known, ok := fieldCache.Load(t); ok {
		return known.([]field)
	}
	var fields []field
	for i := range t.NumField() {
		tag := t.Field(i).Tag
		f := field{index: i, key: tag.Get("yaml"), unit: tag.Get("unit"), least: -anyNumber, most: anyNumber, flow: tag.Get("flow") != ""}
		if least, most, ok := strings.Cut(tag.Get("range"), ","); ok {
			f.least, _ = strconv.ParseFloat(least, 64)
			f.most, _ = strconv.ParseFloat(most, 64)
		}
		if words := tag.Get("oneof"); words != "" {
			f.words = strings.Split(words, ",")
		}
		if f.key != "" {
			fields = append(fields, f)
		}
	}
	fieldCache.Store(t, fields)
	return fields
}

func isCustom(t reflect.Type) bool { return reflect.PointerTo(t).Implements(customType) }

// isRecord reports whether a type is a struct of tagged fields.
func isRecord(t reflect.Type) bool { return t.Kind() == reflect.Struct && !isCustom(t) }

// originField returns a record's Origin field, which comes first, or nil.
func originField(v reflect.Value) *Origin {
	if v.Field(0).Type() != originType {
		return nil
	}
	return v.Field(0).Addr().Interface().(*Origin)
}

// equal compares what two values would write.
func equal(a, b reflect.Value) bool {
	if a.IsZero() && b.IsZero() {
		return true
	}
	if isCustom(a.Type()) {
		return a.IsZero() == b.IsZero() && sameNodes(write(a, field{}), write(b, field{}))
	}
	switch a.Kind() {
	case reflect.String:
		return a.String() == b.String() || text.Compose(a.String()) == text.Compose(b.String())
	case reflect.Pointer:
		return !a.IsNil() && !b.IsNil() && equal(a.Elem(), b.Elem())
	case reflect.Struct:
		for _, f := range fieldsOf(a.Type()) {
			if !equal(a.Field(f.index), b.Field(f.index)) {
				return false
			}
		}
		return true
	case reflect.Slice:
		if a.Len() != b.Len() || a.IsNil() != b.IsNil() {
			return false
		}
		for i := range a.Len() {
			if !equal(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return true
	}
	return a.Equal(b)
}

func sameNodes(a, b *yaml.Node) bool {
	a, b = Resolve(a), Resolve(b)
	if a.Kind != b.Kind || a.Value != b.Value || len(a.Content) != len(b.Content) ||
		(a.ShortTag() == "!!str") != (b.ShortTag() == "!!str") {
		return false
	}
	for i := range a.Content {
		if !sameNodes(a.Content[i], b.Content[i]) {
			return false
		}
	}
	return true
}

// Inherit gives a record the fields that it leaves out, from base.
func Inherit[T any](record, base *T) {
	into, from := reflect.ValueOf(record).Elem(), reflect.ValueOf(base).Elem()
	origin := originField(into)
	for _, f := range fieldsOf(into.Type()) {
		if into.Field(f.index).IsZero() && !origin.Has(f.key) {
			into.Field(f.index).Set(from.Field(f.index))
		}
	}
	*origin = origin.Over(*originField(from))
}
