package core

// PlayTick plays one tick with all that the editor records of it, and shows it to nobody.
func (c *Core) PlayTick() { c.record(c.playback.Step()) }

// Looking reports whether LookOutside has yet to finish.
func (c *Core) Looking() bool { return c.looking }
