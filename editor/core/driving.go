package core

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"troupe/formats/text"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/runtime/sim"
	"troupe/stage/camera"
	"troupe/stage/control"
	"troupe/stage/screen"
)

// Desk returns what takes the user's keys and clicks during play, and knows its camera. It is nil when nothing is playing.
func (c *Core) Desk() *control.Desk {
	if !c.Playing() {
		return nil
	}
	c.desk.Heed(c.playback.Sim, &c.frame)
	return &c.desk
}

// Drive brings the Desk up to date for a picture of the play, and returns its view.
func (c *Core) Drive(size camera.Size, passed time.Duration, pad control.Pad) camera.Camera {
	c.desk.Obey = func(press screen.Press) bool {
		if press.Kind != screen.Nothing { // it may end the play, which is being drawn
			c.Post(func() { c.Obey(press) })
		}
		return press.Kind != screen.Nothing
	}
	c.playback.Frame(&c.frame)
	return c.desk.Update(c.playback.Sim, &c.frame, size, passed, pad)
}

// HasInputs reports whether there is a play, in progress or the last, that the user has done anything to.
func (c *Core) HasInputs() bool { return c.logged != nil && len(c.logged.Inputs()) > 0 }

// SaveInputs writes the input log of that play.
func (c *Core) SaveInputs(path string) {
	var log bytes.Buffer
	err := c.logged.WriteInputs(&log)
	c.export("The inputs were not saved", path, func(*document.Snapshot) error {
		if err != nil {
			return err
		}
		return safefile.WriteBytes(path, 0o666, log.Bytes())
	})
}

// PlayInputs starts the play afresh, with the inputs of a log and any seed and scene that it names.
func (c *Core) PlayInputs(path string) error {
	data, err := safefile.Read(path)
	if err != nil {
		return err
	}
	recording, err := sim.ReadRecording(path, []byte(text.Decode(data)))
	if err != nil {
		return err
	}
	if name := recording.Scene; name != "" && name != c.SceneName {
		if !slices.Contains(c.Snapshot().Names(document.SceneFile), name) {
			return fmt.Errorf("they were made in the scene %q, which this project lacks; take out the file's first line to play them in this one", name)
		}
		c.ShowScene(name)
	}
	if recording.Seed != nil {
		c.seed = *recording.Seed
	}
	if c.stop(); c.start(false) {
		c.playback.Inputs = recording
	}
	return nil
}
