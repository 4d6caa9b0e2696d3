//go:build !linux

package window

func keepFreedMemory() {}
