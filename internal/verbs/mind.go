package verbs

import (
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/projects/compile"
	"troupe/remote/outside"
	"troupe/runtime/sim"
)

func mindCommand() *cobra.Command {
	var who, address string
	patience := 30.0
	cmd := &cobra.Command{
		Use:   "mind PROJECT --who NAME --connect [HOST:]PORT",
		Short: "Run one character's mind for a play in another process",
		Long: `Runs a character's scripts and modes here, while its body is in a play that listens elsewhere.
The token is taken from ` + outside.TokenVariable + `. It ends when the play does.`,
		Example: "  studio run example:guard --listen 7410 --remote guard --lock-step &\n  studio mind example:guard --who guard --connect 7410",
		Args:    operands("PROJECT"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			token, stderr := os.Getenv(outside.TokenVariable), cmd.ErrOrStderr()
			if who == "" || address == "" {
				return console.Misuse("it needs both --who and --connect")
			} else if _, err := outside.Address(address); err != nil {
				return console.Misuse("%v", err)
			} else if token == "" {
				return console.Misuse("put the play's token in the environment variable %s", outside.TokenVariable)
			}
			source, err := read(cmd, args[0])
			if err != nil {
				return err
			}
			compiler := compile.New()
			load := func(scene string) (*sim.Program, error) {
				_, program, problems := compiler.Program(source.Snapshot, scene)
				if program == nil {
					return nil, source.Locate(problems)
				}
				return program, nil
			}
			if _, err := load(""); err != nil { // which is slow the first time, and a play should not wait for that
				return err
			}
			hello := outside.Request{Token: token, Role: outside.RoleMind, Who: who}
			client, err := outside.Dial(cmd.Context(), address, hello, time.Duration(patience*float64(time.Second)))
			if err != nil {
				return err
			}
			defer func() { _ = client.Close() }()
			return outside.Think(client, who, load, func(fault string) { fmt.Fprintln(stderr, "warning:", fault) })
		}),
	}
	cmd.Flags().StringVar(&who, "who", "", "the `NAME` of the character")
	cmd.Flags().StringVar(&address, "connect", "", "the `[HOST:]PORT` at which the play listens")
	console.NumberFlag(cmd, &patience, "patience", 3600, "SECONDS", "how long to wait for it to listen")
	return cmd
}
