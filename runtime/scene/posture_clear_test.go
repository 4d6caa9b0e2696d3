package scene

import (
	"reflect"
	"testing"
)

// soil makes some number in a value other than zero.
func soil(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Float32:
		v.SetFloat(1)
		return true
	case reflect.Array:
		return soil(v.Index(v.Len() - 1))
	case reflect.Struct:
		for _, field := range v.Fields() {
			if field.CanSet() && soil(field) {
				return true
			}
		}
	}
	return false
}

func TestClearingAPostureLeavesNoFieldOut(t *testing.T) {
	p := Posture{Hands: Hands{Physique: &Physique{}}}
	for about, field := range reflect.ValueOf(&p).Elem().Fields() {
		if !soil(field) {
			t.Fatalf("%s has no number to set", about.Name)
		}
	}
	if p.Clear(); p != (Posture{}) {
		t.Errorf("%+v is left", p)
	}
}
