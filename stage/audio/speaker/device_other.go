//go:build !linux

package speaker

import (
	"github.com/faiface/beep"
	device "github.com/faiface/beep/speaker"

	"troupe/stage/audio"
)

// play sends a stream to the sound device, or says why it cannot.
func play(mix beep.Streamer) error {
	if err := device.Init(audio.Rate, block); err != nil {
		return err
	}
	device.Play(mix)
	return nil
}
