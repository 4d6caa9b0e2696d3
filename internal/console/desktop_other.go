//go:build !windows

package console

import "os"

// Begin returns what ends the process. Only on Windows is there more to it.
func Begin() (exit func(status int)) { return os.Exit }
