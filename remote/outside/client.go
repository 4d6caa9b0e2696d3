package outside

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"time"
)

// Client is a connection to a play, from the other side.
type Client struct {
	conn  net.Conn
	lines *bufio.Scanner
}

// Dial connects and says hello. While nothing listens it tries again, for as long as it has patience.
func Dial(ctx context.Context, address string, hello Request, patience time.Duration) (*Client, error) {
	const longestMessage = 256 << 20
	address, err := Address(address)
	if err != nil {
		return nil, err
	}
	dialer := net.Dialer{Timeout: helloTime}
	for began := time.Now(); ; time.Sleep(100 * time.Millisecond) {
		conn, err := dialer.DialContext(ctx, "tcp", address)
		if err == nil {
			c := &Client{conn, bufio.NewScanner(conn)}
			c.lines.Buffer(nil, longestMessage)
			hello.Type, hello.Version = "hello", Version
			return c, c.Send(&hello)
		} else if time.Since(began) >= patience || ctx.Err() != nil {
			return nil, fmt.Errorf("no play listens at %s (%w); start one with studio run --listen", address, err)
		}
	}
}

// Send writes a line.
func (c *Client) Send(r *Request) error { return json.NewEncoder(c.conn).Encode(r) }

// ErrLost is a connection that has ended with no word of why.
var ErrLost = errors.New("the connection to the play has been lost")

// Receive reads the next line. It leaves out the events, which are written as a trace has them.
func (c *Client) Receive() (*Message, error) {
	if !c.lines.Scan() {
		return nil, ErrLost
	}
	var m struct {
		Message
		Events json.RawMessage `json:"events"`
	}
	if err := json.Unmarshal(c.lines.Bytes(), &m); err != nil {
		return nil, fmt.Errorf("what answers is not a Troupe play: %w", err)
	}
	return &m.Message, nil
}

// Close ends the connection.
func (c *Client) Close() error { return c.conn.Close() }
