package workers

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"troupe/projects/rehearsal"
	"troupe/runtime/diag"
)

// Patience is how long a rehearsal puts up with silence.
type Patience struct {
	Wait  time.Duration // with no worker at all, after which it gives up; 0 is for ever
	Lease time.Duration // of one worker, after which its runs go to others; 0 is 10 s
}

// Rehearse is rehearsal.Rehearse, with the runs played by the server's workers. It gives the same reports.
func (s *Server) Rehearse(ctx context.Context, patience Patience, progress func(share float64, ended int), all ...*rehearsal.Rehearsal) ([]*rehearsal.Report, error) {
	g := gathering{queue: queue{Server: s, id: rand.Text()}, all: all, wait: patience.Wait, progress: progress,
		got: map[job]bool{}, gathered: make([][]rehearsal.Take, len(all)), met: map[answer]bool{}}
	for _, r := range all {
		g.whole += len(r.Runs)
	}
	var err error
	if g.whole > 0 {
		g.call = call{ID: g.id, Version: s.version, Scene: all[0].Scene, Lease: cmp.Or(patience.Lease, 10*time.Second)}
		err = g.run(ctx)
	}
	reports := make([]*rehearsal.Report, len(all))
	for i, r := range all {
		reports[i] = rehearsal.Summarise(r.Bill, g.gathered[i])
	}
	return reports, cmp.Or(ctx.Err(), err)
}

// gathering is a rehearsal that waits for its takes.
type gathering struct {
	queue
	call     call
	all      []*rehearsal.Rehearsal
	whole    int // runs
	wait     time.Duration
	progress func(share float64, ended int)

	got      map[job]bool
	gathered [][]rehearsal.Take
	met      map[answer]bool
	heard    time.Time // when a worker that takes part last was
}

func (g *gathering) run(ctx context.Context) error {
	o, err := newOrder(ctx, g.all)
	if err != nil {
		return err
	}
	defer g.clear()
	if err := g.open(ctx, g.call.Lease); err != nil {
		return g.fault("make a queue on", err)
	}
	if err := g.fill(ctx, o, g.all); err != nil {
		return g.fault("send the project to", err)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	answers, results := make(chan *nats.Msg, 4096), make(chan jetstream.Msg)
	inbox, err := g.conn.ChanSubscribe(g.conn.NewInbox(), answers)
	if err != nil {
		return g.fault("use", err)
	}
	defer func() { _ = inbox.Unsubscribe() }()
	reading, err := g.takes.Consume(func(m jetstream.Msg) {
		select {
		case results <- m:
		case <-ctx.Done():
		}
	})
	if err != nil {
		return g.fault("use", err)
	}
	defer reading.Stop()
	defer func() { _ = g.conn.Publish(callSubject, encode(call{ID: g.id, Over: true})) }() // or else they notice the silence
	return g.gather(ctx, inbox.Subject, answers, results)
}

func (g *gathering) gather(ctx context.Context, inbox string, answers <-chan *nats.Msg, results <-chan jetstream.Msg) error {
	const beatsBetweenChecks = 5
	g.heard = time.Now()
	beat := time.After(0)
	for beats := 0; len(g.got) < g.whole; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case m := <-answers:
			g.meet(m.Data)
		case m := <-results:
			if err := g.receive(m.Data()); err != nil {
				return err
			}
			_ = m.Ack() // if this is lost the take comes again, and is passed over
		case <-beat:
			if beats++; g.wait > 0 && beats > 2 && len(answers) == 0 && time.Since(g.heard) > max(g.wait, 2*g.call.beat()) {
				return fmt.Errorf("no worker of Troupe %s has answered at %s for %v, with %d of %d runs done; start one with: studio worker --nats URL",
					g.version, g.address, g.wait, len(g.got), g.whole)
			} else if beats%beatsBetweenChecks == 0 && g.lost(ctx) {
				return fmt.Errorf("%s has lost the queue; start the rehearsal again", g.address)
			} else if beats == beatsBetweenChecks && len(g.met) == 0 {
				g.say("waiting for a worker; start one with: studio worker --nats URL")
			}
			if g.conn.IsConnected() {
				_ = g.conn.PublishRequest(callSubject, inbox, encode(g.call)) // there is another next beat
			}
			beat = time.After(g.call.beat())
		}
	}
	return nil
}

func (g *gathering) meet(data []byte) {
	var a answer
	if json.Unmarshal(data, &a) != nil { // as when the server says that nobody listens
		return
	}
	if a.Refusal == "" {
		g.heard = time.Now()
	}
	if g.met[a] {
		return
	}
	if g.met[a] = true; a.Refusal == "" {
		g.say("worker %s has joined", a.Name)
	} else {
		g.say("worker %s is refused: %s", a.Name, a.Refusal)
	}
}

// receive keeps the first take of each run. A second comes if a worker was only slow, and not dead.
func (g *gathering) receive(data []byte) error {
	var r result
	if err := json.Unmarshal(data, &r); err != nil {
		return fmt.Errorf("a worker sent what is not a run's result: %w", err)
	} else if g.got[r.job] {
		return nil
	} else if err := r.check(g.all); err != nil {
		return errors.New(diag.Printable(fmt.Sprintf("worker %s: %v; try the rehearsal without --nats", r.Worker, err)))
	}
	g.got[r.job], g.gathered[r.Part], g.heard = true, append(g.gathered[r.Part], r.Take), time.Now()
	if g.progress != nil {
		g.progress(float64(len(g.got))/float64(g.whole), len(g.got))
	}
	return nil
}
