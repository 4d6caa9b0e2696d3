package thumbnail

import "testing"

func TestWhatIsStillInSightIsDrawnFirst(t *testing.T) {
	d := New(func(func()) {})
	paint := func(keys string) (order string) {
		d.wanted = 0 // as when a picture is begun
		for _, key := range keys {
			d.Picture(Order{Key: string(key)})
		}
		for _, o := range d.queue {
			order += o.Key
		}
		return order
	}
	if first, then := paint("abcd"), paint("cec"); first != "abcd" || then != "ceabd" {
		t.Errorf("the order is %s, and then %s", first, then)
	}
}
