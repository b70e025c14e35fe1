package nn_test

import (
	"fmt"

	"github.com/samuel/samuel/engine/nn"
)

// Two layers learn "one or the other, but not both", which no single layer can.
func Example() {
	var plan nn.Plan
	hidden, output := plan.Linear(2, 16, 1), plan.Linear(16, 1, 1)
	weights, grads := plan.Weights(1), make([]float32, plan.Size())
	tape, adam := nn.NewTape(weights, grads), nn.NewAdam(&plan)

	x := nn.Matrix{Rows: 4, Cols: 2, Data: []float32{0, 0, 0, 1, 1, 0, 1, 1}}
	var y nn.Matrix
	for range 500 {
		tape.Reset()
		clear(grads)
		y = output.Apply(tape, tape.ReLU(hidden.Apply(tape, x)))
		for i, want := range []float32{-1, 1, 1, -1} {
			y.Grad[i] = y.Data[i] - want // the gradient of half the squared error
		}
		tape.Backward()
		adam.Step(&plan, weights, grads, nn.Update{Rate: 0.02})
	}
	fmt.Printf("%.1f\n", y.Data)
	// Output: [-1.0 1.0 1.0 -1.0]
}

func ExampleTape_Pool() {
	x := nn.Matrix{Rows: 3, Cols: 2, Data: []float32{1, 2, 3, 4, 5, 6}}
	var links nn.Links
	links.Add(0, 0, 0.5) // row 0 is the mean of the first two
	links.Add(0, 1, 0.5)
	links.Add(1, 2, 1) // and row 1 is the last
	y := nn.NewTape(nil, nil).Pool(x, 2, links)
	fmt.Println(y.Data[:2], y.Data[2:])
	// Output: [2 3] [5 6]
}
