package sim

import (
	"bufio"
	"encoding/json"
	"io"
	"math"
)

// Trace writes a run as JSON Lines.
type Trace struct {
	out     *bufio.Writer
	encoder *json.Encoder
	rate    float64
	sample  float64 // the number of the last state line, counted from the start of the scene
}

// NewTrace returns a trace with so many state lines a second: none for 0, and at most one a tick.
func NewTrace(w io.Writer, sampleHz float64) *Trace {
	out := bufio.NewWriter(w)
	return &Trace{out: out, encoder: json.NewEncoder(out), rate: min(sampleHz, TicksPerSecond), sample: -1}
}

// Record writes one tick's events, and then the state if that is due.
// Call it after each Step, and once before the first, with no events, to have the state at the start.
func (t *Trace) Record(s *Sim, events []Event) error {
	for _, e := range events {
		if err := t.encoder.Encode(e); err != nil {
			return err
		}
	}
	if due := math.Floor(s.Time()*t.rate + 1e-9); t.rate > 0 && due > t.sample {
		t.sample = due
		return t.state(s, "state", "")
	}
	return nil
}

// End writes the last line, with the hash, and all that is still held back.
func (t *Trace) End(s *Sim) error {
	if err := t.state(s, "end", s.Hash()); err != nil {
		return err
	}
	return t.out.Flush()
}

func (t *Trace) state(s *Sim, kind, hash string) error {
	type pose struct {
		Position [3]float64 `json:"position"`
		Facing   float64    `json:"facing"`
		Tilt     float64    `json:"tilt,omitempty"`
	}
	// To a tenth of a millimetre, and with no minus zero.
	round := func(n float64) float64 { return math.Round(n*1e4)/1e4 + 0 }
	entities := map[string]pose{}
	for _, p := range s.Entities() {
		if p.Gone {
			continue
		}
		entities[p.Name] = pose{[3]float64{round(p.Position[0]), round(p.Position[1]), round(p.Position[2])}, math.Mod(round(p.Facing), 360), round(p.Tilt)}
	}
	return t.encoder.Encode(struct {
		stamp
		Entities map[string]pose `json:"entities"`
		Hash     string          `json:"hash,omitempty"`
	}{stamp{s.Tick(), s.Time(), kind}, entities, hash})
}
