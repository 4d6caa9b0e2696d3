//go:build !linux

package window

import "github.com/go-gl/glfw/v3.3/glfw"

func openApart() (*glfw.Window, error) { return open(1, 1, "") }
