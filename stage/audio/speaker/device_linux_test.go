package speaker

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/faiface/beep"
)

func TestAMissingLibraryIsOnlyAnError(t *testing.T) {
	if err := playThrough(filepath.Join(t.TempDir(), "libasound.so.2"), beep.Silence(0)); !errors.Is(err, errNoLibrary) {
		t.Errorf("got %v", err)
	}
}

// ALSA is given a device that writes to a file.
func TestSamplesReachTheDevice(t *testing.T) {
	config, heard := filepath.Join(t.TempDir(), "alsa.conf"), filepath.Join(t.TempDir(), "heard")
	if err := os.WriteFile(config, fmt.Appendf(nil, "pcm.default { type file; slave.pcm { type null }; file %q; format raw }", heard), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("ALSA_CONFIG_PATH", config)
	err := play(beep.Take(20*block, beep.StreamerFunc(func(samples [][2]float64) (int, bool) {
		for i := range samples {
			samples[i] = [2]float64{0.5, -3}
		}
		return len(samples), true
	})))
	if errors.Is(err, errNoLibrary) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	want := bytes.Repeat([]byte{0xff, 0x3f, 0x01, 0x80}, 10*block)
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		if data, _ := os.ReadFile(heard); bytes.HasPrefix(data, want) {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("the device has %d bytes, which begin % x", len(data), data[:min(len(data), 8)])
		}
	}
}
