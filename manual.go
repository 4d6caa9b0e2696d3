// Package troupe holds the manual, for the studio to show. It is the application's own: other programs use runtime/sim
// and projects.Load.
package troupe

import "embed"

// Manual is README.md and the docs folder.
//
//go:embed README.md docs
var Manual embed.FS
