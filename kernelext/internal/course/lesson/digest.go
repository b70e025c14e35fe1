package lesson

import (
	"crypto/sha256"
	"fmt"
)

// Digest tells the master's text from any other.
func (m *Master) Digest() string { return fmt.Sprintf("%x", sha256.Sum256([]byte(m.text))) }
