package speaker

// beep's own speaker is linked to ALSA's library, and a program that is so linked cannot start where that is missing.
// Here the library is looked for once the program is running.

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdlib.h>

typedef struct {
	void *pcm;
	long (*write)(void *pcm, const void *frames, unsigned long count);
	int (*recover)(void *pcm, int error, int silent);
} sink;

static void ignore(const char *file, int line, const char *function, int error, const char *format, ...) {}

// sink_open returns 0, or 1 if there is no such library, or ALSA's error, which is below 0.
static int sink_open(sink *s, const char *name, unsigned rate, unsigned microseconds) {
	enum { playback = 0, signed_16_little_endian = 2, interleaved = 3, channels = 2, may_resample = 1 };
	void *library = dlopen(name, RTLD_NOW | RTLD_GLOBAL); // its plug-ins call back into it
	if (!library) return 1;
	int (*on_error)(void *) = dlsym(library, "snd_lib_error_set_handler");
	int (*open_pcm)(void **, const char *, int, int) = dlsym(library, "snd_pcm_open");
	int (*set_up)(void *, int, int, unsigned, unsigned, int, unsigned) = dlsym(library, "snd_pcm_set_params");
	int (*close_pcm)(void *) = dlsym(library, "snd_pcm_close");
	s->write = dlsym(library, "snd_pcm_writei");
	s->recover = dlsym(library, "snd_pcm_recover");
	if (!on_error || !open_pcm || !set_up || !close_pcm || !s->write || !s->recover) return 1;
	on_error(ignore); // or it prints its own account of a missing device
	int error = open_pcm(&s->pcm, "default", playback, 0);
	if (error < 0) return error;
	error = set_up(s->pcm, signed_16_little_endian, interleaved, channels, rate, may_resample, microseconds);
	if (error < 0) close_pcm(s->pcm);
	return error < 0 ? error : 0;
}

// sink_write returns how many frames were taken, or an error that the device has not got over.
static long sink_write(sink *s, const void *frames, unsigned long count) {
	long taken = s->write(s->pcm, frames, count);
	return taken < 0 ? s->recover(s->pcm, taken, 1) : taken;
}
*/
import "C"

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"time"
	"unsafe"

	"github.com/faiface/beep"

	"troupe/stage/audio"
)

var errNoLibrary = errors.New("ALSA is not installed")

// play sends a stream to the sound device, or says why it cannot.
func play(mix beep.Streamer) error { return playThrough("libasound.so.2", mix) }

func playThrough(library string, mix beep.Streamer) error {
	name, sink := C.CString(library), new(C.sink)
	defer C.free(unsafe.Pointer(name))
	const held = 2 * block * time.Second / audio.Rate
	if code := C.sink_open(sink, name, audio.Rate, C.uint(held/time.Microsecond)); code > 0 {
		return errNoLibrary
	} else if code < 0 {
		return fmt.Errorf("the sound device did not open: ALSA's error %d", code)
	}
	go func() {
		const frameBytes = 4
		samples, data := make([][2]float64, block/2), make([]byte, 0, block/2*frameBytes)
		for count, more := mix.Stream(samples); more; count, more = mix.Stream(samples) {
			rest := data
			for _, frame := range samples[:count] {
				for _, sample := range frame {
					rest = binary.LittleEndian.AppendUint16(rest, uint16(int16(max(-1, min(sample, 1))*math.MaxInt16)))
				}
			}
			// What a failing device will not take is dropped. It may come back, and the mix keeps its own pace.
			for tries := 0; len(rest) > 0 && tries < 8; tries++ {
				taken := C.sink_write(sink, unsafe.Pointer(&rest[0]), C.ulong(len(rest)/frameBytes))
				rest = rest[max(taken, 0)*frameBytes:]
			}
		}
	}()
	return nil
}
