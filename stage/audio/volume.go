package audio

import "fmt"

// Volume is the user's setting. The zero value is full.
type Volume struct {
	Muted bool
	Down  int // steps from full
}

// Steps is how many settings there are besides silence.
const Steps = 5

// Turn goes some steps up, or with a number below zero down. It ends any muting.
func (v *Volume) Turn(steps int) { *v = Volume{Down: max(0, min(v.Down-steps, Steps-1))} }

// Percent is the setting as the user sees it.
func (v Volume) Percent() int { return 100 * (Steps - v.Down) / Steps }

func (v Volume) String() string {
	if v.Muted {
		return "Muted"
	}
	return fmt.Sprintf("Volume %d%%", v.Percent())
}

// gain is a square, which the ear hears as even steps.
func (v Volume) gain() float64 {
	if v.Muted {
		return 0
	}
	return float64(v.Percent()*v.Percent()) / (100 * 100)
}
