package workers

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// mostTries bounds how often a run is handed out, since it may be what ends its workers.
const mostTries = 10

// worker is one machine's part in all the rehearsals on a server.
type worker struct {
	*Server
	id, name string
	cores    chan struct{} // holds one for each run that is being played or asked for
	busy     sync.WaitGroup
}

// engagement is a worker's part in one rehearsal.
type engagement struct {
	call
	heard   time.Time
	leave   context.CancelFunc
	refusal atomic.Pointer[string]
	played  atomic.Int64
}

// Work plays the runs of any rehearsals on the server, so many at once, until the context ends.
// Then it hands back those that it had begun.
func (s *Server) Work(ctx context.Context, name string, cores int) error {
	w := &worker{Server: s, id: rand.Text(), name: name, cores: make(chan struct{}, max(cores, 1))}
	calls := make(chan *nats.Msg, 4096)
	listening, err := s.conn.ChanSubscribe(callSubject, calls)
	if err != nil {
		return s.fault("use", err)
	}
	defer w.busy.Wait()
	defer func() { _ = listening.Unsubscribe() }()
	s.say("worker %s, Troupe %s, is waiting for rehearsals at %s", name, s.version, s.address)
	engaged := map[string]*engagement{}
	clock := time.NewTicker(time.Second)
	defer clock.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case m := <-calls:
			w.hear(ctx, m, engaged)
		case <-clock.C:
			if s.conn.IsClosed() {
				for _, e := range engaged {
					e.leave()
				}
				return s.fault("use", errors.Join(nats.ErrConnectionClosed, s.conn.LastError()))
			}
			for id, e := range engaged {
				if time.Since(e.heard) > 2*e.Lease { // it was killed; or if it was only cut off, it will call again
					e.leave()
					delete(engaged, id)
				}
			}
		}
	}
}

func (w *worker) hear(ctx context.Context, m *nats.Msg, engaged map[string]*engagement) {
	var c call
	if json.Unmarshal(m.Data, &c) != nil {
		return
	}
	e := engaged[c.ID]
	if c.Over {
		if e != nil {
			e.leave()
			delete(engaged, c.ID)
		}
		return
	}
	if e == nil {
		e = &engagement{call: c}
		ctx, e.leave = context.WithCancel(ctx)
		if engaged[c.ID] = e; c.Version == w.version {
			w.busy.Go(func() { w.serve(ctx, e) })
		} else {
			w.refuse(e, fmt.Sprintf("it is Troupe %s, and the rehearsal is Troupe %s; install the same on both", w.version, c.Version))
		}
	}
	a := answer{ID: w.id, Name: w.name}
	if refusal := e.refusal.Load(); refusal != nil {
		a.Refusal = *refusal
	}
	e.heard = time.Now()
	_ = m.Respond(encode(a)) // it will call again
}

func (w *worker) refuse(e *engagement, why string) {
	e.refusal.Store(&why)
	w.say("this worker is refused for the scene %s: %s", e.Scene, why)
}

// join fetches what a rehearsal needs. It tries a few times, as the connection may be cut meanwhile.
func (w *worker) join(ctx context.Context, e *engagement) (o *order, jobs jetstream.Consumer, err error) {
	for range mostTries {
		if jobs, err = w.js.Consumer(ctx, queueName, consumerName(runs, e.ID)); err == nil {
			o, err = w.fetchOrder(ctx, e.ID)
		}
		if err == nil || !pause(ctx, e.beat()) {
			break
		}
	}
	return o, jobs, w.fault("fetch the project from", err)
}

// serve takes a rehearsal's runs whenever a core is free. Rehearsals wait for cores in turn.
func (w *worker) serve(ctx context.Context, e *engagement) {
	o, jobs, err := w.join(ctx, e)
	var r *repertory
	if err == nil {
		r, err = newRepertory(ctx, o)
	}
	if err != nil {
		if ctx.Err() == nil {
			w.refuse(e, err.Error())
		}
		return
	}
	w.say("rehearsing the scene %s", e.Scene)
	var playing sync.WaitGroup
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
			continue
		case w.cores <- struct{}{}:
		}
		m, err := jobs.Next(jetstream.FetchMaxWait(e.beat()))
		if err != nil {
			if <-w.cores; !errors.Is(err, nats.ErrTimeout) {
				pause(ctx, e.beat())
			}
			continue
		}
		playing.Go(func() {
			w.do(ctx, e, r, m)
			<-w.cores
		})
	}
	playing.Wait()
	w.say("left the scene %s; runs played here: %d", e.Scene, e.played.Load())
}

// do plays a job, and gives it up only once its result is safe on the server.
func (w *worker) do(ctx context.Context, e *engagement, r *repertory, m jetstream.Msg) {
	holding, release := context.WithCancel(ctx)
	defer release()
	go func() {
		for pause(holding, e.beat()) {
			_ = m.InProgress() // at worst the run is played twice
		}
	}()
	done := result{Worker: w.name}
	err := json.Unmarshal(m.Data(), &done.job)
	if about, _ := m.Metadata(); about != nil && about.NumDelivered > mostTries {
		err = fmt.Errorf("%d workers began it, and none came back", mostTries)
	}
	if err == nil {
		done.Take, err = r.play(ctx, done.job)
	}
	data := w.pack(done, err)
	for ctx.Err() == nil {
		if _, err := w.js.Publish(ctx, subject(takes, e.ID), data); err == nil {
			e.played.Add(1)
			_ = m.Ack() // as above
			return
		} else if refusal, refused := errors.AsType[*jetstream.APIError](err); refused && e.refusal.Load() == nil {
			w.refuse(e, w.fault("store a result on", refusal).Error())
		}
		pause(ctx, e.beat())
	}
	_ = m.Nak() // or else its lease runs out
}

// pack makes the message of a result; or of its failure, if it has failed or cannot be sent.
func (w *worker) pack(done result, err error) []byte {
	var data []byte
	if err == nil {
		data, err = json.Marshal(done)
	}
	if err == nil && int64(len(data)) > w.conn.MaxPayload() {
		err = errors.New("its result is larger than the server's max_payload")
	}
	if err != nil {
		data, _ = json.Marshal(result{job: done.job, Worker: done.Worker, Failure: fmt.Sprintf("%.500v", err)}) // only text and indices
	}
	return data
}
