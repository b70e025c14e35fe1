package lite

import (
	"os/exec"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

func TestTheRulesAndTheZipKeepAStudentsWork(t *testing.T) {
	// Go's test cache does not see what Node reads, but the scripts are embedded in this package.
	if said, err := exec.Command(testtool.Find(t, "node"), "--test", "testdata/work/work.test.cjs", "testdata/work/class.test.cjs").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
}
