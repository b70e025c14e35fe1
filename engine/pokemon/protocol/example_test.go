package protocol_test

import (
	"fmt"

	"github.com/samuel/samuel/engine/pokemon/protocol"
)

func ExampleParse() {
	line := protocol.Parse("|-damage|p2a: Moltres|38/100 par|[from] item: Rocky Helmet|[of] p1a: Corviknight")
	hurt, _ := protocol.ParseIdent(line.Arg(0))
	health, _ := protocol.ParseCondition(line.Arg(1))
	holder, _ := line.Of()
	fmt.Printf("%s: %s, in seat %d, is left with %d of %d\n", line.Kind, hurt.Name, hurt.Seat, health.HP, health.MaxHP)
	fmt.Printf("by the %s of %s\n", line.From().Name, holder.Name)
	// Output:
	// -damage: Moltres, in seat 1, is left with 38 of 100
	// by the Rocky Helmet of Corviknight
}
