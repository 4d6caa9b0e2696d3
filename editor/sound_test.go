package editor

import (
	"os"
	"path/filepath"
	"testing"

	"troupe/formats/wav"
	"troupe/runtime/wave/synth"
)

func TestADroppedSoundIsOfferedAsARecording(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.open(Options{})
	file := filepath.Join(d.dir, "greeting.wav")
	d.must(os.WriteFile(file, wav.Write(synth.Silence(1.5)), 0o644))
	d.drop(file)
	d.see("title", "greeting")
	d.click("volume")
	d.keep("sound")
	d.key("Escape", "ctrl+m")
	d.click("tab/gallery")
	d.click("gallery-search")
	d.write("gallery-search", "farmer")
	d.click("gallery/farmer")
	d.middle("field/voice/recordings")
	d.keep("voice")
}
