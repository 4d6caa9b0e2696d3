//go:build !unix

package bench

import "time"

var began = time.Now()

// processorTime falls back on the clock, in seconds.
func processorTime() float64 { return time.Since(began).Seconds() }
