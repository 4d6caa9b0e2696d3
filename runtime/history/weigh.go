package history

import (
	"path"
	"reflect"
	"sync"

	"troupe/runtime/sim"
)

// weigh returns the bytes that a snapshot holds and an earlier one does not. It follows every pointer, so a new kind of
// state is counted without anyone having to remember it.
func weigh(s, earlier *sim.Snapshot) int {
	w := scales{seen: map[uintptr]bool{}}
	w.follow(reflect.ValueOf(earlier))
	w.bytes = 0
	w.follow(reflect.ValueOf(s))
	return w.bytes + w.bytes/8 // the most that the allocator rounds up by
}

type scales struct {
	seen  map[uintptr]bool
	bytes int
}

func (w *scales) fresh(v reflect.Value, bytes int) bool {
	if bytes == 0 || v.IsNil() || w.seen[v.Pointer()] {
		return false
	}
	w.seen[v.Pointer()], w.bytes = true, w.bytes+bytes
	return true
}

func (w *scales) follow(v reflect.Value) {
	t := v.Type()
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && !fixed(t.Elem()) && w.fresh(v, int(t.Elem().Size())) && leads(t.Elem()) {
			w.follow(v.Elem())
		}
	case reflect.Slice:
		if t.Elem() == reflect.TypeFor[sim.Input]() || !w.fresh(v, v.Cap()*int(t.Elem().Size())) {
			return
		}
		fallthrough
	case reflect.Array:
		for i, deep := 0, leads(t.Elem()); deep && i < v.Len(); i++ {
			w.follow(v.Index(i))
		}
	case reflect.Map: // another run may be filling it, so it is not entered
		w.fresh(v, 2*v.Len()*int(t.Key().Size()+t.Elem().Size()))
	case reflect.Struct:
		for _, i := range leadingFields(t) {
			w.follow(v.Field(i))
		}
	}
}

// fixed reports whether a type is part of a program. Leaving one out here costs time, and not accuracy.
func fixed(t reflect.Type) bool {
	switch path.Base(t.PkgPath()) {
	case "scene", "program", "model", "anim", "anatomy", "diag":
		return true
	case "script":
		return t.Name() == "statement" || t.Name() == "node" || t.Name() == "Body" || t.Name() == "Task" || t.Name() == "Unit"
	}
	return t.Name() == "Layout" || t.Name() == "Role" || t.Name() == "Graph" || t.Name() == "Identity"
}

// leads reports whether a value of a type can hold more memory than its own.
func leads(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return true
	case reflect.Array:
		return leads(t.Elem())
	case reflect.Struct:
		return len(leadingFields(t)) > 0
	}
	return false
}

var fieldsOf sync.Map // the leadingFields of each type

func leadingFields(t reflect.Type) (fields []int) {
	if known, ok := fieldsOf.Load(t); ok {
		return known.([]int)
	}
	for i := range t.NumField() {
		if leads(t.Field(i).Type) {
			fields = append(fields, i)
		}
	}
	fieldsOf.Store(t, fields)
	return fields
}
