package core

import (
	"os"

	"troupe/remote/outside"
)

// ListenOutside lets outside minds, controllers and listeners connect to this play and those that follow.
func (c *Core) ListenOutside(address string) error {
	c.StopListening()
	host, err := outside.Listen(outside.Options{Address: address, Token: os.Getenv(outside.TokenVariable),
		Say: func(news string) {
			c.notice = news
			c.Post(func() { c.notify(WorkChanged) })
		},
		Arrived: func() { c.Post(c.heedOutside) },
	})
	if err != nil {
		return err
	}
	if c.host = host; c.Playing() {
		c.playback.Outside = host
	}
	c.notify(PlayChanged)
	return nil
}

// Listening returns where the editor listens and its token, or "" if it does not.
func (c *Core) Listening() (address, token string) {
	if c.host == nil {
		return "", ""
	}
	return c.host.Address, c.host.Token
}

// StopListening sends every client away. Their characters get no more orders.
func (c *Core) StopListening() {
	if c.host == nil {
		return
	}
	if c.Playing() {
		c.playback.Outside = nil
	}
	c.host.Close("the editor has stopped listening")
	c.host = nil
	c.notify(PlayChanged)
}

// heedOutside answers clients during a pause. An input would cut off the future of a play that has been rewound, so then they wait.
func (c *Core) heedOutside() {
	if c.host != nil && c.Paused() && !c.Rewound() && c.playback.Inputs == nil {
		c.host.Heed(c.playback.Sim)
		c.playback.Frame(&c.frame)
		c.notify(Ticked)
	}
}

// openToOutside readies a play that is beginning.
func (c *Core) openToOutside() {
	if c.host != nil {
		c.playback.Outside = c.host
		c.Post(c.heedOutside)
	} else if names := outside.RemoteIn(c.playback.Sim.Scene(), nil); len(names) > 0 {
		c.notice = names[0] + " is remote, but plays its own scripts until you choose Play › Listen for outside minds"
	}
}
