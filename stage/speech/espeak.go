package speech

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"troupe/formats/wav"
	"troupe/runtime/program"
	"troupe/runtime/wave"
	"troupe/stage/internal/cache"
)

const reader = "espeak-ng"

// variant is one of espeak-ng's voices, with a pitch on its scale from 0 to 99.
type variant struct {
	name  string
	pitch int
}

// variants are for the kinds of voice that speak words. The others always babble.
var variants = map[string]variant{
	"man": {"m3", 62}, "woman": {"f3", 55}, "child": {"f5", 92}, "old_man": {"grandpa", 72}, "old_woman": {"grandma", 50},
	"giant": {"m1", 25}, "robot": {"robosoft", 80},
}

var readings = cache.New[string](32 << 20)

// Installed reports whether there is a program to read lines out.
func Installed() bool {
	_, err := exec.LookPath(reader)
	return err == nil
}

// file is the name under which the line's plain reading is kept.
func (u Utterance) file() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", u.Like, u.Language, u.Words))
	return fmt.Sprintf("%x.wav", sum[:12])
}

// literal leaves nothing in a text that espeak-ng would obey. It takes no markup unless it is asked to, but always takes
// what is in double square brackets for phonemes, and a control character for the start of a command.
func literal(words string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '[' || r == ']' {
			return ' '
		}
		return r
	}, words)
}

// read returns nothing if the program is missing, fails, hangs or lacks the language.
func read(u Utterance) wave.Wave {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	v := variants[u.Like]
	command := exec.CommandContext(ctx, reader, "-b", "1", "-z", "-v", u.Language+"+"+v.name, "-p", strconv.Itoa(v.pitch), "--stdin", "--stdout")
	command.Stdin, command.WaitDelay = strings.NewReader(literal(u.Words)+"\n"), time.Second
	out, err := command.Output()
	if err != nil {
		return wave.Wave{}
	}
	w, _, _ := wav.Read(reader, out) // with nothing to say, it gives no samples
	return trimmed(w.Channel(0))
}

func trimmed(w wave.Wave) wave.Wave {
	const quiet = 0.002
	for len(w.Samples) > 0 && max(w.Samples[0], -w.Samples[0]) < quiet {
		w.Samples = w.Samples[1:]
	}
	for n := len(w.Samples) - 1; n >= 0 && max(w.Samples[n], -w.Samples[n]) < quiet; n-- {
		w.Samples = w.Samples[:n]
	}
	return w
}

// Prepare reads out lines beforehand, for a machine that has no espeak-ng, and returns files by their names. Pitch, pace
// and emotion are added as a line is played, so one file serves every voice of a kind. Without espeak-ng it returns none.
// It stops early if the context ends. Progress is told the share that is done.
func Prepare(ctx context.Context, lines []program.Line, progress func(share float64)) map[string][]byte {
	const rate = 16000
	files, taken := map[string][]byte{}, map[string]bool{}
	if !Installed() {
		return files
	}
	var (
		mu    sync.Mutex
		group sync.WaitGroup
	)
	turns := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, line := range lines {
		if progress(float64(i) / float64(len(lines))); ctx.Err() != nil {
			break
		}
		u := Utterance{Like: line.Voice.Like, Language: line.Voice.Language, Words: line.Words}
		if taken[u.file()] || line.Voice.Recorded(line.Words) >= 0 {
			continue
		}
		taken[u.file()] = true
		turns <- struct{}{}
		group.Go(func() {
			defer func() { <-turns }()
			if w, spoken := u.plain(nil); spoken {
				data := wav.WriteSmall(w.At(rate))
				mu.Lock()
				defer mu.Unlock()
				files[u.file()] = data
			}
		})
	}
	group.Wait()
	return files
}
