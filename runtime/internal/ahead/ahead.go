// Package ahead asks the processor for memory that will soon be read. A large crowd does not fit in the cache, and
// waiting for each character's state in turn would take a third of a tick. Nothing here changes any result.
package ahead

import "unsafe"

// mostBytes is as much of a list as is worth asking for. The processor follows a longer one by itself.
const mostBytes = 1024

// Fetch asks for all of a value, unless the pointer is nil. To fetch a field, first compare the pointer to its struct
// with nil: otherwise the compiler checks it by reading from it, and so waits.
func Fetch[T any](p *T) {
	if p != nil {
		fetch(unsafe.Pointer(p), unsafe.Sizeof(*p))
	}
}

// Between asks for two fields of one struct, and for all that lies between them.
func Between[A, B any](first *A, last *B) {
	fetch(unsafe.Pointer(first), uintptr(unsafe.Pointer(last))-uintptr(unsafe.Pointer(first))+unsafe.Sizeof(*last))
}

// List asks for the start of a list.
func List[T any](list []T) {
	if len(list) > 0 {
		fetch(unsafe.Pointer(&list[0]), min(uintptr(len(list))*unsafe.Sizeof(list[0]), mostBytes))
	}
}
