// Package mishap lets tests fail any one of the steps that change the disk.
package mishap

import "sync/atomic"

var cause atomic.Pointer[func() error]

// Do takes a step that changes the disk, unless a test has arranged for it to fail.
func Do(step func() error) error {
	if fail := cause.Load(); fail != nil {
		if err := (*fail)(); err != nil {
			return err
		}
	}
	return step()
}

// Arrange has a function asked before each step, until end is called. A step for which it gives an error is not taken.
func Arrange(fail func() error) (end func()) {
	cause.Store(&fail)
	return func() { cause.Store(nil) }
}
