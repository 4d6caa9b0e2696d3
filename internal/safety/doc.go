// Package safety holds tests of the whole command line against files from a stranger: those past the limits that
// docs/limits.md states, and those that reach for what lies outside them.
package safety
