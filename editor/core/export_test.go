package core

// PlayTick plays one tick with all that the editor records of it, and shows it to nobody.
func (c *Core) PlayTick() { c.record(c.playback.Step()) }
