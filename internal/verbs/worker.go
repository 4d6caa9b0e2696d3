package verbs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/projects/rehearsal"
	"troupe/remote/workers"
)

// passwordVariable keeps a password off the command line, where other users of the machine could read it.
const passwordVariable = "TROUPE_NATS_PASSWORD"

func workerCommand() *cobra.Command {
	const mostCores = 4096
	var address, name string
	var cores int
	cmd := &cobra.Command{
		Use:   "worker --nats URL",
		Short: "Lend this machine to rehearsals on others",
		Long: `Plays the runs of every "studio rehearse --nats URL" that has this version, until it is interrupted.
It needs no copy of the project, and no display. A password may be in the URL, or in ` + passwordVariable + ".",
		Example: "  studio worker --nats nats://lab-server:4222",
		Args:    noStrayAddress(cobra.NoArgs),
		RunE: console.Do(func(cmd *cobra.Command, _ []string) error {
			if address == "" {
				return console.Misuse("--nats is missing")
			} else if cores < 0 || cores > mostCores {
				return console.Misuse("--cores should be from 1 to %d", mostCores)
			} else if cores == 0 {
				cores = runtime.GOMAXPROCS(0)
			}
			if name == "" {
				host, _ := os.Hostname() // the number alone will do
				name = fmt.Sprintf("%s/%d", host, os.Getpid())
			}
			return withServer(cmd.Context(), address, cmd.ErrOrStderr(), func() {}, func(ctx context.Context, server *workers.Server) error {
				return server.Work(ctx, name, cores)
			})
		}),
	}
	natsFlag(cmd, &address, "the `URL` of a NATS server with JetStream")
	cmd.Flags().IntVar(&cores, "cores", 0, "play `N` runs at once (default: one on each core)")
	cmd.Flags().StringVar(&name, "name", "", "the `NAME` by which rehearsals know it (default: the machine's)")
	return cmd
}

var errStrayAddress = errors.New("a server's address goes after --nats")

func isAddress(text string) bool { return strings.Contains(text, "://") }

// natsFlag adds --nats. An address that is mistyped as another flag is not repeated, as it may hold a password.
func natsFlag(cmd *cobra.Command, address *string, usage string) {
	cmd.Flags().StringVar(address, "nats", "", usage)
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if isAddress(err.Error()) {
			return errStrayAddress
		}
		return err
	})
}

// noStrayAddress does as much for arguments.
func noStrayAddress(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if slices.ContainsFunc(args, isAddress) {
			return errStrayAddress
		}
		return check(cmd, args)
	}
}

// withServer connects, and has use work until an interrupt. Erase is called before each line of news.
func withServer(ctx context.Context, address string, stderr io.Writer, erase func(), use func(context.Context, *workers.Server) error) error {
	var telling sync.Mutex
	server, err := workers.Connect(ctx, workers.Login{URL: address, Password: os.Getenv(passwordVariable), Version: console.Version()}, func(news string) {
		telling.Lock()
		defer telling.Unlock()
		erase()
		fmt.Fprintln(stderr, news)
	})
	if errors.Is(err, workers.ErrAddress) {
		return console.Misuse("%v", err)
	} else if err != nil {
		return err
	}
	defer server.Close()
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second one ends it at once
	return use(ctx, server)
}

// onWorkers is rehearsal.Rehearse for --nats.
func (r *rehearse) onWorkers(cmd *cobra.Command, progress func(float64, int), erase func(), all []*rehearsal.Rehearsal) (reports []*rehearsal.Report, err error) {
	err = withServer(cmd.Context(), r.nats, cmd.ErrOrStderr(), erase, func(ctx context.Context, server *workers.Server) (err error) {
		reports, err = server.Rehearse(ctx, workers.Patience{Wait: time.Duration(r.wait * float64(time.Second))}, progress, all...)
		return err
	})
	if errors.Is(err, context.Canceled) {
		err = errors.New("the rehearsal was interrupted")
	}
	return reports, err
}
