package lab

// These blank fields leave a struct free to gain others without breaking anyone's code.
type (
	// incomparable keeps it from being compared with ==.
	incomparable [0]func()
	// keyed makes its literals name their fields.
	keyed struct{}
)
