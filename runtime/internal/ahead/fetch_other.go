//go:build !amd64

package ahead

import "unsafe"

func fetch(unsafe.Pointer, uintptr) {}
