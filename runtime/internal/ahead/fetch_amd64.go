package ahead

import "unsafe"

//go:noescape
func fetch(from unsafe.Pointer, bytes uintptr)
