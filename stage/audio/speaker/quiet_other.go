//go:build !linux

package speaker

func quieten() {}
