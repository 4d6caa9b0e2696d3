package core

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"troupe/projects/document"
	"troupe/projects/rehearsal"
	"troupe/projects/safefile"
	"troupe/runtime/script"
	"troupe/runtime/sim"
)

// CanRecord reports whether there is a play, in progress or the last, to save as a replay or a test.
func (c *Core) CanRecord() bool { return c.logged != nil && c.logged.Tick() > 0 }

// recorder takes down that play as far as it has come. What it returns is for the background: it plays the replay
// through, so that none is saved that would not open.
func (c *Core) recorder() func() ([]byte, error) {
	now, compiler := c.Snapshot(), c.compiler
	data, err := rehearsal.Record(c.logged, now)
	return func() ([]byte, error) {
		var replay *rehearsal.Replay
		if err == nil {
			replay, err = rehearsal.ReadReplay("replay", data)
		}
		if err != nil {
			return nil, err
		}
		_, program, problems := compiler.Program(now, replay.Scene)
		if program == nil {
			return nil, problems.Err()
		} else if data, err = replay.Signposted(context.Background(), program, data); err != nil {
			return nil, errors.New("the project has been changed since this play began, so it would not come out the same; play it again from the start")
		}
		return data, nil
	}
}

// SaveReplay writes a file that opens at this moment of the play.
func (c *Core) SaveReplay(path string) {
	record := c.recorder()
	c.export("The replay was not saved", path, func(*document.Snapshot) error {
		data, err := record()
		if err != nil {
			return err
		}
		return safefile.WriteBytes(path, 0o666, data)
	})
}

func testPath(name string) string { return document.TestFolder + name + rehearsal.ReplayEnding }

func (c *Core) hasTest(name string) bool {
	return slices.ContainsFunc(c.Snapshot().Paths(), func(file string) bool { return strings.EqualFold(file, testPath(name)) })
}

// SaveTest keeps the play so far in the project, to be played in every rehearsal.
func (c *Core) SaveTest() {
	record, doc := c.recorder(), c.doc
	c.queue(&job{doing: "checking the test", cancellable: true, start: func() slowPart {
		return func() lastPart {
			data, err := record()
			return func(cancelled bool) {
				if cancelled || doc != c.doc {
					return
				}
				name := "play_1"
				for n := 2; c.hasTest(name); n++ {
					name = fmt.Sprint("play_", n)
				}
				if err == nil {
					err = c.Edit("Add test "+name, func(ch *document.Change) error { return ch.Put(testPath(name), data) })
				}
				if err != nil {
					c.Fail("The test was not saved", err)
					return
				}
				c.notice = "kept as the test " + name
				c.Reveal(Source{Field: "tests/" + name})
			}
		}
	}})
}

// RenameTest gives a test another name.
func (c *Core) RenameTest(old, name string) error {
	if err := document.CheckFileName(name); err != nil || name == old {
		return err
	} else if c.hasTest(name) && !strings.EqualFold(old, name) {
		return fmt.Errorf("there is already a test named %s", name)
	}
	return c.Edit("Rename test "+old, func(ch *document.Change) error {
		data, _ := ch.Bytes(testPath(old))
		ch.Remove(testPath(old))
		return ch.Put(testPath(name), data)
	})
}

// DeleteTest takes a test out of the project.
func (c *Core) DeleteTest(name string) error {
	return c.Edit("Delete test "+name, func(ch *document.Change) error {
		ch.Remove(testPath(name))
		return nil
	})
}

// OpenTake plays a run of a rehearsal again, and pauses so many seconds in.
func (c *Core) OpenTake(seed uint64, test string, seconds float64) error {
	replay := &rehearsal.Replay{Scene: c.SceneName, Seed: seed}
	if test != "" {
		data, kept := c.Snapshot().Bytes(testPath(test))
		if !kept {
			return fmt.Errorf("the project no longer has a test named %s", test)
		}
		var err error
		if replay, err = rehearsal.ReadReplay(testPath(test), data); err != nil {
			return err
		}
	}
	replay.Tick, replay.Hash = script.Ticks(seconds), ""
	return c.replay(replay)
}

// OpenReplay plays a file up to its tick, and pauses there. If it is of another project, the user is asked first.
func (c *Core) OpenReplay(path string) error {
	data, err := safefile.Read(path)
	if err != nil {
		return err
	}
	replay, err := rehearsal.ReadReplay(path, data)
	if err != nil {
		return err
	}
	if replay.Project == rehearsal.Fingerprint(c.Snapshot()) || c.Snapshot().Path(document.SceneFile, replay.Scene) == "" {
		return c.replay(replay)
	}
	c.Confirm("Play it in this project?", "The replay was saved from another project, or from another version of this one, so it may go differently.",
		"Play it", func() { c.Try("Opening the replay", c.replay(replay)) })
	return nil
}

func (c *Core) replay(r *rehearsal.Replay) error {
	if c.Snapshot().Path(document.SceneFile, r.Scene) == "" {
		return fmt.Errorf("it is of a scene named %s, which this project does not have; open its own project first", r.Scene)
	}
	if r.Scene != c.SceneName {
		c.ShowScene(r.Scene)
	}
	c.stop()
	if c.seed = r.Seed; c.start(true) {
		c.hurry(r, r.Inputs())
	}
	return nil
}

// hurry plays towards a replay's tick in short bursts, between which the window stays alive. Play or Stop ends that.
func (c *Core) hurry(r *rehearsal.Replay, inputs *sim.Recording) {
	const burst = 120 * time.Millisecond
	playback := c.playback
	var refused error
	arrived, stalled := false, false
	c.advance(func() (events []sim.Event) {
		for began := time.Now(); time.Since(began) < burst && !stalled; {
			run, tick := playback.Sim, playback.Sim.Tick()
			refused = inputs.Feed(run)
			if arrived = refused != nil || tick >= r.Tick || run.Ending() != nil; arrived {
				break
			}
			playback.Unattended = !run.Attended() // so that nobody joins or leaves but as the inputs say
			events = append(events, playback.Step()...)
			stalled = playback.Sim.Tick() == tick
		}
		return events
	})
	playback.Unattended, c.notice = c.unattended, ""
	switch {
	case refused != nil:
		c.Fail("The rest of the inputs cannot be played back", refused)
	case arrived && r.Hash != "" && r.Hash != playback.Sim.Hash():
		c.notice = "the replay has not come out as it was saved"
	case !arrived:
		c.notice = fmt.Sprintf("going to %.1f s…", float64(r.Tick)/sim.TicksPerSecond)
		time.AfterFunc(beat, func() {
			c.Post(func() {
				if c.notice = ""; c.playback == playback && c.Paused() {
					c.hurry(r, inputs)
				} else {
					c.notify(WorkChanged)
				}
			})
		})
	}
	c.notify(WorkChanged | PlayChanged)
}
