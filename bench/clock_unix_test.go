//go:build unix

package bench

import (
	"syscall"
	"time"
)

// processorTime is how many seconds all the process's threads have run for. Other work on the machine hardly changes it.
func processorTime() float64 {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err) // only for an argument that is wrong
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}
