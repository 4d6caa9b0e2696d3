package safefile

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

func openLocked(name string) (*os.File, error) {
	wide, err := windows.UTF16PtrFromString(name)
	if err != nil {
		return nil, err
	}
	const unshared = 0
	handle, err := windows.CreateFile(wide, windows.GENERIC_READ|windows.GENERIC_WRITE, unshared, nil, windows.OPEN_ALWAYS,
		windows.FILE_ATTRIBUTE_HIDDEN|windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
	if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
		return nil, ErrHeld
	} else if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(handle), name), nil
}

func closeLocked(f *os.File) { _ = f.Close() }
