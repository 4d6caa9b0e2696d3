// Package workers spreads a rehearsal's runs over many machines, through a NATS server with JetStream.
//
// A rehearsal puts its project in the object store and its runs in a work queue, and then calls for workers once a beat.
// Those of its version take runs, and queue a take for each. A run whose worker falls silent is handed out again, and
// since a run depends on nothing but its seed, it does not matter whose take comes first.
package workers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"runtime"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"troupe/runtime/diag"
)

// What Troupe keeps on a server. Each rehearsal has an id, which ends its subjects and names its object and consumers.
const (
	callSubject = "troupe.call"
	queueName   = "TROUPE"
	bucketName  = "troupe"
	runs, takes = "runs", "takes"

	// keep is how long the server holds what a rehearsal that was killed has left behind.
	keep = 7 * 24 * time.Hour
)

func subject(kind, id string) string      { return "troupe." + kind + "." + id }
func consumerName(kind, id string) string { return kind + "-" + id }

// Server is a connection to a NATS server. It connects again by itself if it is cut.
type Server struct {
	address string // with no name or password, so it may be shown
	version string
	tell    func(news string)
	conn    *nats.Conn
	js      jetstream.JetStream
}

// ErrAddress is the error for an address that cannot be read. It does not repeat it, as any part may be a password.
var ErrAddress = errors.New("the server's address should be like nats://HOST:4222 or tls://USER:PASSWORD@HOST:4222, " +
	"with any of / ? # % in a password written as %2F %3F %23 %25")

// Login says which server to use, and as whom.
type Login struct {
	URL      string
	Password string // for a URL that has none
	Version  string // of this studio; it works only with others of the same
}

func (l Login) parse() (address string, credentials nats.Option, err error) {
	if !strings.Contains(l.URL, "://") {
		l.URL = "nats://" + l.URL
	}
	u, err := url.Parse(l.URL)
	if err != nil || u.Scheme != "nats" && u.Scheme != "tls" || u.Hostname() == "" || strings.Contains(u.Host, ",") ||
		strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
		return "", nil, ErrAddress
	}
	address = u.Scheme + "://" + u.Host
	password, _ := u.User.Password()
	if password = cmp.Or(password, l.Password); password != "" && u.User.Username() != "" {
		return address, nats.UserInfo(u.User.Username(), password), nil
	}
	return address, nats.Token(cmp.Or(password, u.User.Username())), nil
}

// Connect joins a server. Tell is given news for the user, a sentence at a time, by any goroutine.
func Connect(ctx context.Context, login Login, tell func(news string)) (*Server, error) {
	address, credentials, err := login.parse()
	if err != nil {
		return nil, err
	}
	// Floating point differs between architectures, and so may a run.
	s := &Server{address: address, version: login.Version + " on " + runtime.GOARCH, tell: tell}
	s.conn, err = nats.Connect(address, credentials, nats.Name("Troupe"), nats.MaxReconnects(-1), nats.ReconnectWait(time.Second),
		nats.Timeout(10*time.Second), nats.PingInterval(20*time.Second), nats.IgnoreAuthErrorAbort(), nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(*nats.Conn, error) { s.say("lost %s; trying again", address) }),
		nats.ReconnectHandler(func(*nats.Conn) { s.say("connected to %s again", address) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { s.say("%v", s.fault("use", err)) }))
	if errors.Is(err, nats.ErrAuthorization) {
		return nil, fmt.Errorf("%s refused the name or password; give them as nats://USER:PASSWORD@HOST", address)
	} else if err != nil {
		return nil, fmt.Errorf("%w; check the address, and that nats-server -js is running there", s.fault("reach", err))
	}
	if s.js, err = jetstream.New(s.conn); err == nil {
		_, err = s.js.AccountInfo(ctx)
	}
	if err == nil {
		return s, nil
	}
	s.Close()
	if errors.Is(err, jetstream.ErrJetStreamNotEnabled) || errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount) {
		return nil, fmt.Errorf("%s has no JetStream; start it as nats-server -js", address)
	}
	return nil, s.fault("use", err)
}

// Close sends what is still to be sent, and leaves.
func (s *Server) Close() {
	if s.conn.IsConnected() {
		_ = s.conn.FlushTimeout(time.Second) // whatever is lost, leases make good
	}
	s.conn.Close()
}

func (s *Server) fault(doing string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot %s %s: %w", doing, s.address, err)
}

func (s *Server) say(format string, args ...any) {
	s.tell(diag.Printable(fmt.Sprintf(format, args...)))
}

// pause waits, and reports whether the context is still alive.
func pause(ctx context.Context, span time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(span):
		return true
	}
}
