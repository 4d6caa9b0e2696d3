package core

import (
	"time"

	"troupe/projects/safefile"
	"troupe/runtime/diag"
	"troupe/stage/results"
	"troupe/stage/screen"
)

// Obey does what has been pressed on the screen of the play, and reports whether anything was.
func (c *Core) Obey(press screen.Press) bool {
	if input, is := press.Input(); is {
		_ = c.give(input) // refused only if it has gone from the screen since that was drawn
	}
	switch c.desk.Take(press); press.Kind {
	case screen.Again:
		c.stop()
		c.start(false)
	case screen.Save:
		c.Run(SaveResultsID)
	}
	return press.Kind != screen.Nothing
}

// Offered lists the places of the replies that are on offer, but for those in a file that has been edited since play began.
func (c *Core) Offered() (places []diag.Place) {
	if !c.Playing() {
		return nil
	}
	for _, r := range c.frame.Screen.Replies {
		places = append(places, r.Place)
	}
	return c.unmoved(places)
}

// SaveResultsID is the command that asks where to save the results of a play.
const SaveResultsID = "play.results"

// Results returns a name for the play's results, with no ending, and what saves them as they are now.
func (c *Core) Results() (name string, save func(path string)) {
	now := results.Of(c.playback.Sim)
	return now.Name(time.Now()), func(path string) {
		data, err := now.As(path)
		if err == nil {
			err = safefile.WriteBytes(path, 0o666, data)
		}
		if err != nil {
			c.Fail("The results were not saved", err)
			return
		}
		c.Say("the results are in " + path)
	}
}

func (c *Core) unattendedCommand() Command {
	return Command{ID: "play.unattended", Menu: "Play", Group: 2, Name: "Let the seed reply", Checked: func() bool { return c.unattended },
		Run: Surely(func() {
			if c.unattended = !c.unattended; c.Playing() {
				c.playback.Unattended = c.unattended
			}
			c.notify(PlayChanged)
		})}
}
