package ui

import "fyne.io/fyne/v2/canvas"

// Photo is a picture with round corners, for a Painter to show.
type Photo struct{ image canvas.Image }
