package window

/*
#include <malloc.h>

static void keep_freed_memory(void) {
#ifdef __GLIBC__
	mallopt(M_TRIM_THRESHOLD, 1 << 30);
	mallopt(M_MMAP_THRESHOLD, 32 << 20); // the line above stops this from rising by itself
#endif
}
*/
import "C"

// keepFreedMemory stops the C library from giving small freed blocks back to the system. Mesa's software renderer (22.3)
// reads each context's list of textures from the other contexts' threads, even as that list is being freed, and
// crashes if its memory has gone.
func keepFreedMemory() { C.keep_freed_memory() }
