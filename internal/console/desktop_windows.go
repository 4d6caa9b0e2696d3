package console

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Begin returns what ends the process.
//
// Troupe's programs are console programs, so that a terminal waits for them and shows what they print. But on a double
// click Windows makes a console for them alone, and closes it before an error could be read. Begin hides that one, and
// then exit shows any error in a window.
func Begin() (exit func(status int)) {
	if !doubleClicked() {
		return os.Exit
	}
	from, to, err := os.Pipe()
	if err != nil {
		return os.Exit
	}
	// It is hidden and not freed, or each program that this one runs would open another.
	if window, _, _ := kernel.NewProc("GetConsoleWindow").Call(); window != 0 {
		_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("ShowWindow").Call(window, windows.SW_HIDE)
	}
	os.Stderr = to
	said := make(chan string, 1)
	go func() {
		all, _ := io.ReadAll(from) // as much as there is
		said <- string(all)
	}()
	return func(status int) {
		_ = to.Close()
		if status != Success {
			select {
			case text := <-said:
				alert(text)
			case <-time.After(time.Second): // a child holds the pipe
			}
		}
		os.Exit(status)
	}
}

var kernel = windows.NewLazySystemDLL("kernel32.dll")

// doubleClicked reports whether it has a console to itself, and was given at most a file to open, by its whole path.
func doubleClicked() bool {
	if len(os.Args) > 2 || len(os.Args) == 2 && !filepath.IsAbs(os.Args[1]) {
		return false
	}
	var mode uint32
	var processes [2]uint32
	sharing, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&processes[0])), uintptr(len(processes)))
	return sharing == 1 && windows.GetConsoleMode(windows.Stderr, &mode) == nil
}

func alert(text string) {
	const mostLines = 12
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(text, "\x00", "")), "\n")
	text = strings.Join(lines[max(0, len(lines)-mostLines):], "\n")
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr("Troupe cannot go on"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
