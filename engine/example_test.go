package engine_test

import (
	"fmt"
	"strings"

	"github.com/samuel/samuel/engine"
)

func ExampleSource() {
	code, file := engine.Source("update")
	fmt.Println(file)
	fmt.Println(code[strings.Index(code, "func "):])
	// Output:
	// engine/qlearn/update.go
	// func update(old, reward, future, alpha, gamma float64) float64 {
	// 	target := reward + float64(gamma*future)
	// 	return round(old + float64(alpha*(target-old)))
	// }
}
