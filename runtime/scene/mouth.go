package scene

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/rig"
)

// Breath is the seconds of silence at the end of a line that has no recording.
const Breath = 0.45

// MoveMouths opens those of whoever is speaking or calling in a frame. It goes by the words, and so needs no samples.
func (s *Scene) MoveMouths(frame *Frame) {
	for _, sounding := range frame.Sounds {
		if sound := &s.Sounds[sounding.Sound]; sound.Vocal && sounding.Entity != Everywhere {
			share := (frame.Time - sounding.Began) / sound.Seconds
			frame.Figures[sounding.Entity].Mouth = float32(0.8 * (Ease(0, 0.2, share) - Ease(0.8, 1, share)))
		}
	}
	for i := range frame.Lines {
		if line := &frame.Lines[i]; line.Entity != Everywhere {
			frame.Figures[line.Entity].Mouth = float32(line.mouth(frame.Time - line.Began))
		}
	}
}

// mouth is how far it is open some seconds into the line.
func (l *Line) mouth(seconds float64) float64 {
	const spread = 1.6 // letters to each side that the lips are busy with
	at, open := seconds/max(l.Seconds-Breath, 0.1)*float64(utf8.RuneCountInString(l.Words)+1)-1, 0.0
	n := 0.0
	for _, r := range l.Words {
		if apart := math.Abs(n - at); apart < spread {
			open = max(open, gape(unicode.ToLower(r))*Ease(spread, 0, apart))
		}
		n++
	}
	return open
}

func gape(r rune) float64 {
	switch {
	case !unicode.IsLetter(r) && !unicode.IsDigit(r), strings.ContainsRune("mbpfv", r):
		return 0
	case r == 'a' || r == 'o':
		return 1
	case strings.ContainsRune("eiuy", r):
		return 0.65
	case r > unicode.MaxASCII || unicode.IsDigit(r): // nothing is known of it, but it must not be the same as the next
		return float64(r%4) / 3
	}
	return 0.15
}

// speak opens the mouth by the model's face for that, or else by its jaw.
func (p *Poser) speak() {
	const widest = 14 * degree
	r, open := &p.look.Model.Rig, p.figure.Mouth
	if face := r.Face("mouth_open"); face >= 0 {
		r.Faces[face].Show(p.pose, open)
	} else if jaw, head := r.Map.Joint(rig.Jaw), p.look.Anatomy().Head; jaw >= 0 && head.Joint >= 0 {
		f := p.upright()
		f.Turn(jaw, mgl32.QuatRotate(open*widest, f.Way(head.Joint, head.Left).Normalize()))
	}
}
