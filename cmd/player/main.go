// Player plays the project that `studio export` appends to it. It has no editor, and so is small.
package main

import (
	"fmt"
	"os"
	"runtime"

	"troupe/internal/console"
	"troupe/internal/player"
	"troupe/stage/window"
)

// Windows can be made only on the thread that the process began with.
func init() { runtime.LockOSThread() }

func main() {
	exit := console.Begin()
	status, played := player.Main(window.Play)
	if !played {
		fmt.Fprintf(os.Stderr, "%s: error: this player has no project in it, or was cut short in copying; make one with: studio export PROJECT -o OUT\n", os.Args[0])
	}
	exit(status)
}
