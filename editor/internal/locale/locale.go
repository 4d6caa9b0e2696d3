// Package locale names a language when the locale is C.UTF-8, for which Fyne prints an error as it is initialised,
// even in a command that opens no window.
//
// Go initialises packages in the order of their paths, each as soon as its imports are ready. This one needs only
// syscall, so it comes before unicode, and so before all of Fyne. It must import nothing more.
package locale

import "syscall"

func init() {
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		value, _ := syscall.Getenv(name)
		if value == "C" || len(value) > 1 && value[:2] == "C." {
			_ = syscall.Setenv("LANGUAGE", "en") // at worst the message is printed
		}
		if value != "" {
			return
		}
	}
}
