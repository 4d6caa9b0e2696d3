package verbs

import (
	"bytes"
	"io"
	"net"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"troupe/remote/outside"
)

// listening plays example:guard on a free port while a client does its work, and returns what the play has printed.
func listening(t *testing.T, client func(address string), flags ...string) string {
	t.Setenv(outside.TokenVariable, "a token for tests")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	_ = free.Close()
	var out, messages bytes.Buffer
	status := make(chan int)
	go func() {
		status <- Execute(append([]string{"run", "example:guard", "--listen", free.Addr().String()}, flags...), &out, &messages, Display{})
	}()
	if client(free.Addr().String()); <-status != 0 || strings.Contains(messages.String(), "a token for tests") {
		t.Errorf("the play said: %s", &messages)
	}
	return out.String()
}

func TestAMindInAnotherProcessChasesTheThief(t *testing.T) {
	out := listening(t, func(address string) {
		var messages bytes.Buffer
		if status := Execute([]string{"mind", "example:guard", "--who", "guard", "--connect", address}, io.Discard, &messages, Display{}); status != 0 {
			t.Error(&messages)
		}
	}, "--remote", "guard", "--lock-step")
	if !strings.Contains(out, "guard enters chase") {
		t.Error(out)
	}
}

func TestListeningIsAskedForPlainly(t *testing.T) {
	s := newStudio(t)
	t.Setenv(outside.TokenVariable, "")
	for _, c := range []struct {
		status     int
		call, want string
	}{
		{2, "run example:guard --lock-step", "--lock-step needs --listen"},
		{2, "run example:guard --listen here", "is no address"},
		{1, "run example:guard --listen 0 --remote guad", "did you mean guard"},
		{0, "run example:guard --listen 0 --held --patience 0", "listening at 127.0.0.1:"},
		{2, "mind example:guard --who guard --connect 7410", outside.TokenVariable},
	} {
		if _, messages := s.call(c.status, strings.Fields(c.call)...); !strings.Contains(messages, c.want) {
			t.Errorf("%s: %s", c.call, messages)
		}
	}
}

func TestThePythonExamples(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	python := func(example, want string) func(string) {
		return func(address string) {
			out, err := exec.Command("python3", "-B", filepath.Join("../../clients/python", example), address).CombinedOutput()
			if err != nil || !strings.Contains(string(out), want) {
				t.Errorf("%s: %v\n%s", example, err, out)
			}
		}
	}
	if out := listening(t, python("watchman.py", "the thief is at"), "--remote", "guard", "--lock-step"); !strings.Contains(out, "guard says: You there!") {
		t.Error(out)
	}
	if out := listening(t, python("experiment.py", "2 m: sees the thief: true"), "--held"); !strings.Contains(out, "barrel_1_1 appears") {
		t.Error(out)
	}
}
