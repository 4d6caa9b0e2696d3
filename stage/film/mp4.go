package film

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"troupe/stage/audio"
)

// ErrNoFFmpeg says that an MP4 cannot be made on this machine.
var ErrNoFFmpeg = errors.New("an MP4 needs the program ffmpeg, which is not on the PATH; install it (on Debian and Ubuntu: apt install ffmpeg), or make a GIF, which needs nothing")

func findFFmpeg() (string, error) {
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		return "", ErrNoFFmpeg
	}
	return program, nil
}

// encoders are ffmpeg's arguments for the picture, best first. Not every build has H.264, but all have the last.
var encoders = [][]string{
	{"libx264", "-crf", "19", "-preset", "fast"},
	{"libopenh264", "-b:v", "8M"},
	{"mpeg4", "-q:v", "2"},
}

// mp4 pipes pictures to ffmpeg while the sound goes to a file, and then has the two joined: a second pipe is not to be
// had on every system.
type mp4 struct {
	ctx           context.Context
	program, file string
	encoder       *exec.Cmd // nil once it has ended
	pictures      io.WriteCloser
	said          lastWords
	track         *os.File
	samples       *bufio.Writer
}

// local names a file so that ffmpeg takes it as neither a flag nor a protocol.
func local(file string) string { return "file:" + file }

func (m *mp4) silent() string { return m.file + ".picture" }

func newMP4(ctx context.Context, file string, t *Take) (_ *mp4, err error) {
	m := &mp4{ctx: ctx}
	if m.program, err = findFFmpeg(); err != nil {
		return nil, err
	}
	if m.file, err = filepath.Abs(file); err != nil {
		return nil, err
	}
	offered, err := m.command("-encoders").Output()
	if err != nil {
		return nil, m.fault(err)
	}
	chosen := encoders
	for len(chosen) > 1 && !strings.Contains(string(offered), " "+chosen[0][0]+" ") {
		chosen = chosen[1:]
	}
	if m.track, err = os.OpenFile(m.file+".sound", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err != nil {
		return nil, err
	}
	m.samples = bufio.NewWriter(m.track)
	encoder := m.command("-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", t.Width, t.Height),
		"-framerate", strconv.Itoa(t.Rate), "-i", "pipe:0",
		// Unless the colours are converted and marked as HD video's, each player guesses.
		"-vf", "scale=out_color_matrix=bt709,format=yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709", "-c:v")
	encoder.Args = append(append(encoder.Args, chosen[0]...), "-f", "mp4", local(m.silent()))
	if m.pictures, err = encoder.StdinPipe(); err == nil {
		err = encoder.Start()
	}
	if err != nil {
		m.close()
		return nil, m.fault(err)
	}
	m.encoder = encoder
	return m, nil
}

func (m *mp4) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(m.ctx, m.program, append([]string{"-hide_banner", "-nostdin", "-loglevel", "error"}, args...)...)
	cmd.Stderr = &m.said
	return cmd
}

// fault words a failure of ffmpeg, which must have ended.
func (m *mp4) fault(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("ffmpeg failed (%s); check that the disk has room, or make a GIF", cmp.Or(strings.Join(strings.Fields(string(m.said)), " "), err.Error()))
}

// wait ends the pictures, and returns how the encoder took them.
func (m *mp4) wait() error {
	encoder := m.encoder
	m.encoder = nil
	_ = m.pictures.Close() // Wait tells of any trouble
	return encoder.Wait()
}

func (m *mp4) picture(p *image.RGBA) error {
	if _, err := m.pictures.Write(p.Pix); err != nil {
		return m.fault(cmp.Or(m.wait(), err))
	}
	return nil
}

func (m *mp4) sound(samples []float32) error {
	return binary.Write(m.samples, binary.LittleEndian, samples)
}

func (m *mp4) finish() error {
	if err := cmp.Or(m.fault(m.wait()), m.samples.Flush(), m.track.Close()); err != nil {
		return err
	}
	err := m.command("-f", "mp4", "-i", local(m.silent()), "-f", "f32le", "-ar", strconv.Itoa(audio.Rate), "-ac", "2", "-i", local(m.track.Name()),
		"-c:v", "copy", "-c:a", "aac", "-b:a", "160k", "-movflags", "+faststart", "-f", "mp4", local(m.file)).Run()
	if err != nil {
		return m.fault(err)
	}
	whole, err := os.OpenFile(m.file, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(whole.Sync(), whole.Close())
}

// close has nobody to tell of an error: the video is either whole or given up.
func (m *mp4) close() {
	if m.encoder != nil {
		_ = m.encoder.Process.Kill()
		_ = m.wait()
	}
	_ = m.track.Close()
	_ = os.Remove(m.track.Name())
	_ = os.Remove(m.silent())
}

// lastWords keeps the end of what a program says.
type lastWords []byte

func (w *lastWords) Write(p []byte) (int, error) {
	const most = 400 // bytes
	*w = append(*w, p...)
	*w = (*w)[max(len(*w)-most, 0):]
	return len(p), nil
}
