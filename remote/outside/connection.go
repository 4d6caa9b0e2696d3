package outside

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"
)

// Limits on what one client can cost.
const (
	MostLineBytes   = 256 << 10
	MostConnections = 256
	mostHelloBytes  = 4 << 10
	linesASecond    = 20_000  // past which it is read more slowly
	bytesASecond    = 8 << 20 // likewise
	mostUnsent      = 16 << 20
	mostFaults      = 100 // lines in a row that cannot be read
	helloTime       = 5 * time.Second
	writeTime       = 10 * time.Second
	partingTime     = time.Second
)

// connection reads and writes on goroutines of its own, so that the play never waits for the network.
type connection struct {
	conn     net.Conn
	lines    *bufio.Scanner
	requests chan Request // closed when nothing more can be read

	mutex   sync.Mutex
	unsent  []byte
	parting bool   // it is closed once all has been sent
	why     string // it was dropped
	nudge   chan struct{}
	closed  chan struct{}
}

func newConnection(conn net.Conn) *connection {
	c := &connection{conn: conn, lines: bufio.NewScanner(conn), requests: make(chan Request, 16), nudge: make(chan struct{}, 1), closed: make(chan struct{})}
	c.lines.Buffer(nil, MostLineBytes)
	go c.write()
	return c
}

// hello reads the first line. Whatever is no client of ours, such as a web page's request, gets no further.
func (c *connection) hello() (Request, error) {
	_ = c.conn.SetReadDeadline(time.Now().Add(helloTime)) // a failure shows in the reading
	if !c.lines.Scan() || len(c.lines.Bytes()) > mostHelloBytes {
		return Request{}, errors.New("a hello should come first, within 5 seconds and 4 KB")
	}
	_ = c.conn.SetReadDeadline(time.Time{})
	r := decode(c.lines.Bytes())
	if r.fault == nil && r.Type != "hello" {
		r.fault = errors.New("a hello should come first")
	}
	return r, r.fault
}

func decode(line []byte) (r Request) {
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(line, []byte("\ufeff"))))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&r)
	if mistyped, is := errors.AsType[*json.UnmarshalTypeError](err); is && mistyped.Field != "" {
		r.fault = fmt.Errorf("%s cannot be this %s", mistyped.Field, mistyped.Value)
	} else if err != nil {
		r.fault = fmt.Errorf("the line should be one JSON object of the protocol: %s", strings.TrimPrefix(err.Error(), "json: "))
	} else if decoder.More() {
		r.fault = errors.New("the line holds more than one JSON object; end each with a newline")
	}
	return r
}

// read passes on each line, and calls arrived. While they are not taken, it reads no more.
func (c *connection) read(arrived func()) {
	defer arrived()
	defer close(c.requests)
	faults, due := 0, time.Now()
	for c.lines.Scan() {
		line := c.lines.Bytes()
		// Each line costs some time, of which a second's worth can be owed.
		if now := time.Now(); due.Before(now) {
			due = now
		}
		due = due.Add(max(time.Second/linesASecond, time.Duration(len(line))*time.Second/bytesASecond))
		if time.Sleep(time.Until(due) - time.Second); len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		r := decode(line)
		if faults++; r.fault == nil {
			faults = 0
		} else if faults > mostFaults {
			c.drop(fmt.Sprintf("%d lines in a row could not be read", mostFaults))
			return
		}
		select {
		case c.requests <- r:
			arrived()
		case <-c.closed:
			return
		}
	}
	if errors.Is(c.lines.Err(), bufio.ErrTooLong) {
		c.drop(fmt.Sprintf("a line is at most %d KB", MostLineBytes>>10))
	}
}

// send queues a message. A client that has left too much unread is dropped.
func (c *connection) send(m *Message) {
	line, err := json.Marshal(m)
	if err != nil {
		c.drop(err.Error())
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.parting {
		return
	} else if len(c.unsent) > mostUnsent {
		c.parting, c.why, c.unsent = true, "it does not read what is sent to it", nil
		_ = c.conn.Close() // which ends the write that it is holding up
	} else {
		c.unsent = append(append(c.unsent, line...), '\n')
	}
	c.wake()
}

func (c *connection) wake() {
	select {
	case c.nudge <- struct{}{}:
	default:
	}
}

// drop says why, and closes.
func (c *connection) drop(why string) { c.part(&Message{Type: "error", Text: why}, why) }

// part closes the connection after a last message.
func (c *connection) part(last *Message, why string) {
	c.send(last)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if !c.parting {
		c.parting, c.why = true, why
		time.AfterFunc(partingTime, func() { _ = c.conn.Close() })
	}
	c.wake()
}

// dropped reports whether the connection is closing, and why.
func (c *connection) dropped() (why string, is bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.why, c.parting
}

func (c *connection) write() {
	defer close(c.closed)
	var batch []byte
	for range c.nudge {
		c.mutex.Lock()
		batch, c.unsent = c.unsent, batch[:0]
		parting := c.parting
		c.mutex.Unlock()
		_ = c.conn.SetWriteDeadline(time.Now().Add(writeTime)) // a failure shows in the writing
		if _, err := c.conn.Write(batch); err != nil {
			_ = c.conn.Close()
			c.drop("")
			return
		} else if parting {
			break
		}
	}
	// To close with input unread would reset the connection, and the client might lose the last message. That is left to
	// the timer of part.
	if tcp, is := c.conn.(*net.TCPConn); is {
		_ = tcp.CloseWrite()
	}
}
