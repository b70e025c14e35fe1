// Package installed holds only tests. They install the product as a school
// would, from a release archive and with "go install", and then run every command
// with no checkout, no Go, no network and no root. The commands are in
// testdata/everything.txtar.
//
// $SAMUEL_ARCHIVE may name this machine's archive, as scripts/release.sh left it
// beside SHA256SUMS. Without it, the tests build one.
package installed
