// Package motion holds the tests of how whole characters walk, sit, lie and look, as they are drawn.
package motion
