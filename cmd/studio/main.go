// Studio is Troupe's editor and its command line. With a project appended by export, it is that project's player.
package main

import (
	"os"
	"runtime"

	"troupe/editor"
	"troupe/internal/console"
	"troupe/internal/player"
	"troupe/internal/verbs"
	"troupe/stage/bake"
	"troupe/stage/window"
)

// Windows can be made only on the thread that the process began with.
func init() { runtime.LockOSThread() }

func main() {
	exit := console.Begin()
	if status, played := player.Main(window.Play); played {
		exit(status)
	}
	exit(verbs.Execute(os.Args[1:], os.Stdout, os.Stderr, verbs.Display{
		Edit: func(project string, play bool, workspace, replay string) error {
			return editor.Run(editor.Options{Project: project, Play: play, Workspace: workspace, Replay: replay, Version: console.Version(),
				Welcome: project == "" && !play && workspace == ""})
		},
		Workspaces: editor.Workspaces(),
		Shot:       window.Shot,
		Filming:    verbs.Filming{Open: window.Film, Bake: bake.GLB},
	}))
}
