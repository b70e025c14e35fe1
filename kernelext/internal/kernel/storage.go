package kernel

import "github.com/samuel/samuel/kernelext/internal/ui/message"

// StorageError says that a browser's storage failed on a file. It is here, and not with
// the program for GOOS=js, so that the catalogue's test sees the key.
func StorageError(name string, cause error) error {
	return message.Failure("kernel.storage", name, cause.Error())
}
