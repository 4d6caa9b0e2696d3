package audio

import "math"

// In seconds.
const (
	fade   = 0.015 // in which a gain follows a change, and a jump is spliced
	tardy  = 0.35  // by which a sound may start late and still be played whole
	adrift = 0.2   // by which it may stray from the simulation at the usual speed, before it jumps to its place
	grain  = 0.07  // likewise at other speeds, where the jumps are what keeps its pitch
)

// track is one sound that is being played.
type track struct {
	*promise
	wanted, now placing
	loops       bool
	entity      int     // that it follows, or scene.Everywhere
	metres      float64 // that it carries
	volume      float64
	pitch       float64 // times its own; 1 but for footsteps
	free        bool    // it plays to its end at its own pace, and the simulation knows nothing of it
	ended       bool    // it is fading out for good
	seen        bool    // in the latest frame

	due     float64 // seconds into it, by the simulation
	lag     float64 // seconds by which it started late, and so stays behind
	started bool
	at, was float64 // frames into it, now and before the latest jump
	splice  float64 // the share of the latter that is still heard
	low     [2]float64
}

// align starts the track, or takes it to where the simulation is if it has strayed.
func (t *track) align(speed float64) {
	length, slack := t.Seconds(), adrift
	if speed != 1 {
		slack = grain
	}
	if !t.started {
		if t.started = true; t.due < tardy {
			t.lag, t.now = t.due, t.wanted // with no fade, which would blunt a knock
		}
		t.at = (t.due - t.lag) * Rate
	}
	apart := t.due - t.lag - t.at/Rate
	if t.loops {
		apart = math.Remainder(apart, length)
	}
	if !t.free && math.Abs(apart) > slack {
		t.was, t.at, t.splice = t.at, max(t.due-t.lag, 0)*Rate, 1
	}
}

// left is how many seconds of it are still to be played.
func (t *track) left() float64 {
	if t.loops || !t.ready() {
		return math.Inf(1)
	}
	return t.Seconds() - t.at/Rate
}

func (t *track) sample(at float64) (left, right float64) {
	frames, i := t.Frames(), int(at)
	if t.loops {
		i %= frames
	} else if i >= frames {
		return 0, 0
	}
	this, next, part := t.Samples[i*t.Channels:], t.Samples[min(i+1, frames-1)*t.Channels:], float32(at-math.Floor(at))
	last := t.Channels - 1
	return float64(this[0] + part*(next[0]-this[0])), float64(this[last] + part*(next[last]-this[last]))
}

// render adds the track to a block, and reports whether there may be more of it.
func (t *track) render(into [][2]float64, speed float64) bool {
	const step, faint = 1 / (fade * Rate), 1e-4
	defer func() { t.due += speed * float64(len(into)) / Rate }()
	if !t.ready() || t.Frames() == 0 {
		return !t.ended && !t.free || !t.ended && !t.ready() && t.due < tardy
	}
	wanted := t.wanted
	if t.ended || speed == 0 {
		wanted.left, wanted.right = 0, 0
	} else {
		t.align(speed)
	}
	if wanted.loudness() < faint && t.now.loudness() < faint {
		if t.now.left, t.now.right = 0, 0; speed != 0 {
			t.at += t.pitch * float64(len(into))
		}
		return !t.ended && !(t.free && t.left() <= 0)
	}
	through := 1 - 0.75*wanted.dull // of each sample, into a filter that begins to cut at 2 kHz when it is dullest
	for i := range into {
		left, right := t.sample(t.at)
		if t.at += t.pitch; t.splice > 0 {
			oldLeft, oldRight := t.sample(t.was)
			left, right = left+t.splice*(oldLeft-left), right+t.splice*(oldRight-right)
			t.was, t.splice = t.was+t.pitch, t.splice-step
		}
		if !wanted.whole {
			left = (left + right) / 2
			right = left
		}
		t.low[0], t.low[1] = t.low[0]+through*(left-t.low[0]), t.low[1]+through*(right-t.low[1])
		t.now.left, t.now.right = t.now.left+2*step*(wanted.left-t.now.left), t.now.right+2*step*(wanted.right-t.now.right)
		into[i][0], into[i][1] = into[i][0]+t.now.left*t.low[0], into[i][1]+t.now.right*t.low[1]
	}
	return !t.free || t.left() > 0
}

// mouth is how far the sound would open one, some seconds into it by the simulation.
func (t *track) mouth(seconds float64) float32 {
	const window, wide = 0.035, 0.16 // seconds to each side; and the level of a mouth that is wide open
	return float32(min(t.Between(seconds-t.lag-window, seconds-t.lag+window).Level()/wide, 1))
}
