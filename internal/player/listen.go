package player

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/remote/outside"
	"troupe/runtime/diag"
	"troupe/runtime/sim"
)

// listening is the flags that let other programs take part in a run.
type listening struct {
	options  outside.Options
	patience float64
}

// ListeningFlags are their names.
var ListeningFlags = []string{"listen", "remote", "lock-step", "held", "patience"}

func (l *listening) addFlags(cmd *cobra.Command) {
	flags, o := cmd.Flags(), &l.options
	flags.StringVar(&o.Address, "listen", "", "let outside minds and controllers connect at `[HOST:]PORT`; with no host, only from this machine")
	flags.StringSliceVar(&o.Remote, "remote", nil, "the `NAMES` of more characters whose minds are outside, or all")
	flags.BoolVar(&o.LockStep, "lock-step", false, "wait for every outside mind at each tick, and not for the clock")
	flags.BoolVar(&o.Held, "held", false, "play only the ticks that a controller asks for")
	l.patience = 30
	console.NumberFlag(cmd, &l.patience, "patience", 3600, "SECONDS", "the longest wait for an outside program")
}

// listen returns nil if nothing is to listen.
func (r *Run) listen(program *sim.Program, stderr io.Writer) (*outside.Host, error) {
	o := r.listening.options
	if o.Address == "" {
		for _, flag := range ListeningFlags[1:] {
			if r.given != nil && r.given(flag) {
				return nil, console.Misuse("--%s needs --listen", flag)
			}
		}
		if names := outside.RemoteIn(program.Scene(), nil); len(names) > 0 && r.Inputs == "" {
			fmt.Fprintln(stderr, diag.Warningf(diag.Place{}, "nothing listens for the outside minds of %s, so their own scripts play", strings.Join(names, ", ")).
				Suggest("add --listen PORT").Error())
		}
		return nil, nil
	} else if _, err := outside.Address(o.Address); err != nil {
		return nil, console.Misuse("%v", err)
	} else if err := outside.CheckNames(program.Scene(), o.Remote); err != nil {
		return nil, err
	}
	o.Token, o.Patience = os.Getenv(outside.TokenVariable), time.Duration(r.listening.patience*float64(time.Second))
	o.Say = func(news string) { fmt.Fprintln(stderr, news) }
	host, err := outside.Listen(o)
	if err != nil {
		return nil, err
	}
	if o.Token == "" {
		fmt.Fprintf(stderr, "listening at %s with the token %s\n", host.Address, host.Token)
	} else {
		fmt.Fprintf(stderr, "listening at %s with the token in %s\n", host.Address, outside.TokenVariable)
	}
	if o.Held && !r.given("seconds") {
		r.Seconds = MaxSeconds
	}
	return host, nil
}
