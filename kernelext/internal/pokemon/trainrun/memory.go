package trainrun

import (
	"unsafe"

	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/kernelext/internal/pokemon/memory"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// CheckMemory refuses a run that would not fit, going by an estimate from above of what it holds at once.
func CheckMemory(r learn.Run) error {
	const (
		perExample  = int64(unsafe.Sizeof(feature.Example{}))
		mostPerGame = 64
		mostHeldOut = 80_000
		// copies counts the weights, Adam's two averages, and a checkpoint of all three as it is written.
		copies = 12
		// tape is what a job holds for a step, for each unit of width in each block and in the layers around them.
		tape = 48_000
	)
	games := int64(r.Games) + int64(r.Rounds)*int64(r.RoundGames)
	buffered := min(int64(r.Buffer), int64(len(r.Imported))+mostPerGame*games)
	examples := buffered + min(buffered, mostHeldOut) + int64(len(r.Imported))
	weights, jobs := 4*int64(neural.New(r.Net, 0).Size()), int64(r.Jobs)
	need := perExample*examples + copies*weights + jobs*(weights+tape*int64(r.Net.Width*(r.Net.Blocks+1)))
	if need > memory.Budget {
		return message.Refusal("learn.memory", int(need/1e6), memory.Budget/1_000_000)
	}
	return nil
}
