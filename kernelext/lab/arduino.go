package lab

import (
	"time"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/arduino"
	"github.com/samuel/samuel/kernelext/internal/ui/play"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// Arduino plays one game on a simulated Arduino: nine lights to click, and the serial
// monitor. The switches are the sketch's: "DEMO_MODE", "FASTEST_WIN" and "YOU_START".
func Arduino(switches ...string) {
	on, err := arduino.ParseSwitches(switches...)
	must(err)
	panel := newPanel()
	draw := func(v view.View, interim bool) {
		if panel.show(v, interim); interim && watched() {
			host.Current().Clock.Sleep(250 * time.Millisecond) // so that the lights come on one at a time
		}
	}
	must(play.Table{Dice: dice(), Lang: lang(), Show: draw, Ask: asker()}.Arduino(on))
}
