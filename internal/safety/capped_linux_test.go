package safety

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"syscall"
	"testing"

	"troupe/internal/verbs"
)

// asStudio, in the environment, makes the test binary the command line, with 1 GB of memory.
const asStudio = "TROUPE_TEST_CAPPED"

func TestMain(m *testing.M) {
	if os.Getenv(asStudio) == "" {
		os.Exit(m.Run())
	}
	most := uint64(1 << 30)
	if built, known := debug.ReadBuildInfo(); known && slices.Contains(built.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		most *= 8 // the race detector's own memory counts too
	}
	// Go reserves far more addresses than it uses, so the cap is on what can be written to.
	if err := syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: most, Max: most}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(3)
	}
	os.Exit(verbs.Execute(os.Args[1:], os.Stdout, os.Stderr, verbs.Display{}))
}

// capped runs a command in a folder, and returns its status and all that it said.
func capped(t *testing.T, folder string, args ...string) (status int, said string) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	command := exec.Command(self, args...)
	// The stack of each thread counts against the cap.
	command.Dir, command.Env = folder, append(os.Environ(), asStudio+"=1", "GOMAXPROCS=2")
	out, err := command.CombinedOutput()
	if _, ended := errors.AsType[*exec.ExitError](err); err != nil && !ended {
		t.Fatal(err)
	}
	state := command.ProcessState
	t.Logf("%.2f s of the processor", (state.UserTime() + state.SystemTime()).Seconds())
	return state.ExitCode(), string(out)
}

// files are texts by their paths.
type files map[string]string

func (f files) into(t *testing.T, folder string) string {
	t.Helper()
	for name, text := range f {
		file := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o777)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// project gives a scene and other files, by pairs, the folder p.
func project(scene string, more ...string) files {
	f := files{"p/troupe.yaml": "format: 1\n", "p/scenes/main.yaml": scene}
	for i := 0; i < len(more); i += 2 {
		f["p/"+more[i]] = more[i+1]
	}
	return f
}
