package outside

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// TokenVariable is the environment variable in which both sides look for the token. Unlike a flag, other users of the
// machine cannot see it.
const TokenVariable = "TROUPE_TOKEN"

// ShortestToken is in characters.
const ShortestToken = 8

// Address completes a port, or a host and port. With no host, it is this machine's loopback.
func Address(typed string) (string, error) {
	host, port, err := net.SplitHostPort(typed)
	if !strings.Contains(typed, ":") {
		port, err = typed, nil
	}
	if _, bad := strconv.ParseUint(port, 10, 16); err != nil || bad != nil {
		return "", fmt.Errorf("%q is no address; give a port, such as 7410, or a host and a port, such as 0.0.0.0:7410", typed)
	} else if host == "" {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port), nil
}

// door lets in those who have the token.
type door struct {
	listener net.Listener
	token    string
	open     atomic.Int32 // connections
	guests   chan *guest  // who have said hello
	shut     chan struct{}
}

func openDoor(address, token string, arrived func()) (*door, error) {
	address, err := Address(address)
	if err != nil {
		return nil, err
	} else if token == "" {
		token = rand.Text()
	} else if len(token) < ShortestToken {
		return nil, fmt.Errorf("the token in %s is too short; give one of at least %d characters, or none to have one made", TokenVariable, ShortestToken)
	}
	listener, err := net.Listen("tcp", address)
	if failure, is := errors.AsType[*net.OpError](err); is {
		return nil, fmt.Errorf("nothing can listen at %s (%w); choose another port, or 0 for any that is free", address, failure.Err)
	} else if err != nil {
		return nil, err
	}
	d := &door{listener: listener, token: token, guests: make(chan *guest, MostConnections), shut: make(chan struct{})}
	go d.attend(arrived)
	return d, nil
}

func (d *door) attend(arrived func()) {
	for {
		conn, err := d.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil { // as when the process has too many files open
			time.Sleep(100 * time.Millisecond)
			continue
		}
		if d.open.Load() >= MostConnections {
			_ = conn.Close()
			continue
		}
		d.open.Add(1)
		go func() {
			defer d.open.Add(-1)
			d.receive(newConnection(conn), arrived)
		}()
	}
}

func (d *door) receive(c *connection, arrived func()) {
	hello, err := c.hello()
	if err == nil {
		err = d.check(&hello)
	}
	if err != nil {
		c.drop(err.Error())
		return
	}
	select {
	case d.guests <- &guest{connection: c, hello: hello}:
		arrived()
		c.read(arrived)
	case <-d.shut:
		c.drop("the play is over")
	}
}

func (d *door) check(hello *Request) error {
	given, wanted := sha256.Sum256([]byte(hello.Token)), sha256.Sum256([]byte(d.token))
	switch {
	case subtle.ConstantTimeCompare(given[:], wanted[:]) != 1:
		return errors.New("the token is wrong; the studio shows it when it begins to listen, or takes it from " + TokenVariable)
	case hello.Version != Version:
		return fmt.Errorf("this studio speaks version %d of the protocol, and not %d", Version, hello.Version)
	case hello.Role != RoleMind && hello.Role != RoleController && hello.Role != RoleBus:
		return fmt.Errorf("the role should be %s, %s or %s", RoleMind, RoleController, RoleBus)
	}
	return nil
}
