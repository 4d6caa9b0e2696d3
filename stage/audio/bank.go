package audio

import (
	"math"
	"sync"

	"troupe/runtime/scene"
	"troupe/runtime/wave"
	"troupe/stage/internal/cache"
	"troupe/stage/speech"
)

// order is what decides a sound's samples: a source, or else an utterance.
type order struct {
	source *scene.Source
	pitch  float64
	speech.Utterance
}

func soundOrder(sound *scene.Sound, by *scene.Voice) order {
	if sound.Pitched {
		return order{source: sound.Source, pitch: math.Round(by.Hertz())}
	}
	return order{source: sound.Source}
}

// promise is samples at the mixer's Rate that may still be being made.
type promise struct {
	done chan struct{}
	wave.Wave
}

func (p *promise) ready() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// The bank is shared by every mixer, so that a play that is started again has its sounds at once.
var bank = struct {
	sync.Mutex
	made    *cache.Cache[order]
	pending map[order]*promise
	turns   chan struct{} // few, so that the picture keeps its share of the processor
}{made: cache.New[order](256 << 20), pending: map[order]*promise{}, turns: make(chan struct{}, 2)}

// mostPending is how many may wait to be made. Past that, a crowd's lines would be over before their turn came.
const mostPending = 64

// fetch never waits.
func (o order) fetch(prepared map[string][]byte) *promise {
	bank.Lock()
	defer bank.Unlock()
	if p := bank.pending[o]; p != nil {
		return p
	}
	w, found := bank.made.Find(o)
	p := &promise{make(chan struct{}), w}
	if found || o.source == nil && len(bank.pending) >= mostPending {
		close(p.done)
		return p
	}
	bank.pending[o] = p
	go func() {
		bank.turns <- struct{}{}
		p.Wave, _ = bank.made.Get(o, func() wave.Wave {
			if o.source == nil {
				return speech.Say(o.Utterance, prepared).At(Rate)
			}
			return o.source.Samples(o.pitch).At(Rate)
		})
		<-bank.turns
		bank.Lock()
		defer bank.Unlock()
		delete(bank.pending, o)
		close(p.done)
	}()
	return p
}
