package digest_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/pokemon/digest"
)

func TestADigestIsTheStartOfTheSHA256(t *testing.T) {
	const abc = "ba7816bf8f01cfea" // from the example in FIPS 180
	path := filepath.Join(t.TempDir(), "abc")
	if err := os.WriteFile(path, []byte("abc"), 0o644); err != nil {
		t.Fatal(err)
	}
	if ofFile, err := digest.File(path); err != nil || ofFile != abc || digest.Of([]byte("abc")) != abc {
		t.Errorf("got %s and %s: %v", ofFile, digest.Of([]byte("abc")), err)
	}
}
