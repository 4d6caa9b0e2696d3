package workers

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"troupe/projects/rehearsal"
)

// transferTime bounds the sending or fetching of a project.
const transferTime = time.Hour

// queue is one rehearsal's share of the server.
type queue struct {
	*Server
	id     string
	stream jetstream.Stream
	bucket jetstream.ObjectStore
	takes  jetstream.Consumer
}

// open makes the stream and bucket, unless they are there: then their settings are the administrator's business.
func (q *queue) open(ctx context.Context, lease time.Duration) (err error) {
	if q.stream, err = q.js.Stream(ctx, queueName); errors.Is(err, jetstream.ErrStreamNotFound) {
		q.stream, err = q.js.CreateStream(ctx, jetstream.StreamConfig{
			Name: queueName, Subjects: []string{subject(runs, "*"), subject(takes, "*")}, Retention: jetstream.WorkQueuePolicy, MaxAge: keep})
	}
	if err != nil {
		return err
	}
	if q.bucket, err = q.js.ObjectStore(ctx, bucketName); errors.Is(err, jetstream.ErrBucketNotFound) {
		q.bucket, err = q.js.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: bucketName, TTL: keep})
	}
	consumer := func(kind string) (jetstream.Consumer, error) {
		return q.stream.CreateConsumer(ctx, jetstream.ConsumerConfig{Durable: consumerName(kind, q.id), FilterSubject: subject(kind, q.id),
			AckPolicy: jetstream.AckExplicitPolicy, AckWait: lease, MaxAckPending: -1, InactiveThreshold: keep})
	}
	if err == nil {
		_, err = consumer(runs)
	}
	if err == nil {
		q.takes, err = consumer(takes)
	}
	return err
}

// fill stores the order, and queues every run.
func (q *queue) fill(ctx context.Context, o *order, all []*rehearsal.Rehearsal) error {
	ctx, cancel := context.WithTimeout(ctx, transferTime)
	defer cancel()
	var packed bytes.Buffer
	if err := gob.NewEncoder(&packed).Encode(o); err != nil {
		return err
	}
	if _, err := q.bucket.PutBytes(ctx, q.id, packed.Bytes()); err != nil {
		return err
	}
	const batch = 500
	var sent []jetstream.PubAckFuture
	for p, r := range all {
		for run := range r.Runs {
			future, err := q.js.PublishAsync(subject(runs, q.id), encode(job{p, run}))
			if sent = append(sent, future); err == nil && len(sent) == batch {
				sent, err = nil, stored(ctx, sent)
			}
			if err != nil {
				return err
			}
		}
	}
	return stored(ctx, sent)
}

func stored(ctx context.Context, sent []jetstream.PubAckFuture) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for _, future := range sent {
		select {
		case <-future.Ok():
		case err := <-future.Err():
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// lost reports whether the server says that it has the queue no longer.
func (q *queue) lost(ctx context.Context) bool {
	if !q.conn.IsConnected() {
		return false
	}
	_, err := q.stream.Consumer(ctx, consumerName(runs, q.id))
	return errors.Is(err, jetstream.ErrConsumerNotFound) || errors.Is(err, jetstream.ErrStreamNotFound)
}

// clear takes the rehearsal off the server. Whatever it cannot take expires.
func (q *queue) clear() {
	if q.stream == nil || !q.conn.IsConnected() {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	for _, kind := range []string{runs, takes} {
		_ = q.stream.DeleteConsumer(ctx, consumerName(kind, q.id))
		_ = q.stream.Purge(ctx, jetstream.WithPurgeSubject(subject(kind, q.id)))
	}
	if q.bucket != nil {
		_ = q.bucket.Delete(ctx, q.id)
	}
}

// fetchOrder reads what fill stored.
func (s *Server) fetchOrder(ctx context.Context, id string) (*order, error) {
	ctx, cancel := context.WithTimeout(ctx, transferTime)
	defer cancel()
	bucket, err := s.js.ObjectStore(ctx, bucketName)
	if err != nil {
		return nil, err
	}
	data, err := bucket.GetBytes(ctx, id)
	if err != nil {
		return nil, err
	}
	o := &order{}
	return o, gob.NewDecoder(bytes.NewReader(data)).Decode(o)
}
