package film

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"path/filepath"
	"strings"

	"troupe/runtime/scene"
	"troupe/runtime/wave"
	"troupe/stage/audio"
	"troupe/stage/camera"
)

// Format is a kind of file, by its ending.
type Format string

// An MP4 has sound and needs ffmpeg; a GIF neither. A GLB is no video, and is package bake's to make.
const (
	MP4 Format = ".mp4"
	GIF Format = ".gif"
	GLB Format = ".glb"
)

// FormatOf returns the one that a file's name asks for, which may be none of those.
func FormatOf(file string) Format { return Format(strings.ToLower(filepath.Ext(file))) }

// Usual returns the size in pixels and the frames a second that suit a format.
func (f Format) Usual() (width, height, rate int) {
	if f == GIF {
		return 640, 360, 20
	}
	return 1280, 720, 30
}

// Check says why a take cannot be made into a format.
func (f Format) Check(t *Take) error {
	const fastestGIF = 50 // browsers slow down any that is faster
	switch err := t.Check(); {
	case err != nil:
		return err
	case f == GIF && t.Rate > fastestGIF:
		return fmt.Errorf("a GIF has at most %d frames a second; ask for fewer, or make an MP4", fastestGIF)
	case f == MP4 && (t.Width%2 != 0 || t.Height%2 != 0):
		return fmt.Errorf("the sides of an MP4 must be even; try %dx%d", t.Width+t.Width%2, t.Height+t.Height%2)
	}
	return nil
}

// Ready says what this machine lacks for a format.
func (f Format) Ready() error {
	if f != MP4 {
		return nil
	}
	_, err := findFFmpeg()
	return err
}

// Draw fills a picture with a moment of a scene, as the audience sees it.
type Draw = func(sc *scene.Scene, frame *scene.Frame, view camera.Camera, into *image.RGBA) error

// reel is a video that is being written.
type reel interface {
	picture(*image.RGBA) error
	sound(samples []float32) error // left and right in turn, at audio.Rate
	finish() error
	close() // lets go of everything, finished or not
}

// Record writes a take to a new file, and returns how many frames it has. After an error, the caller must remove the file.
func Record(ctx context.Context, t *Take, draw Draw, format Format, file string) (frames int, err error) {
	if err := format.Check(t); err != nil {
		return 0, err
	}
	var out reel
	switch format {
	case MP4:
		out, err = newMP4(ctx, file, t)
	case GIF:
		out, err = newGIF(file, t)
	default:
		err = errors.New("a video is an MP4 or a GIF")
	}
	if err != nil {
		return 0, err
	}
	defer out.close()
	// A GIF needs the mixer too, since that is what moves mouths to their words.
	mixer, heard := audio.Mixer{Patient: true}, wave.Wave{}
	picture := image.NewRGBA(image.Rect(0, 0, t.Width, t.Height))
	err = t.Play(ctx, func(m *Moment) error {
		const leadIn = 1 // seconds, so that a sound that began just before the start is in its place
		if m.Time < -leadIn {
			return nil
		}
		mixer.Hear(m.Run.Scene(), m.Frame, m.View, 1)
		// Each end is rounded, and not the length, so that the sound never drifts from the picture.
		heard.Samples = heard.Samples[:0]
		mixer.Record(&heard, (math.Round(m.Next*audio.Rate)-math.Round(m.Time*audio.Rate))/audio.Rate)
		if m.Time < 0 {
			return nil
		}
		if err := out.sound(heard.Samples); err != nil || !m.Shown {
			return err
		}
		if err := draw(m.Run.Scene(), m.Frame, m.View, picture); err != nil {
			return err
		}
		frames++
		return out.picture(picture)
	})
	if err == nil {
		err = out.finish()
	}
	if ctx.Err() != nil { // and so ffmpeg was ended, which is no fault of its own
		err = ctx.Err()
	}
	return frames, err
}
