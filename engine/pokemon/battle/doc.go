// Package battle is a model of a Generation 9 single battle, small and fast enough to search.
//
// It follows Pokémon Showdown's order of events, and "samuel pokemon check-model" holds
// it to Showdown's results. What a move, item or ability does beyond its data is a small
// function in one of the tables of the files moves_*.go, items*.go and abilities_*.go.
// One that has no entry does what its data says, and [State.Unsupported] names it.
//
// A [State] has nothing hidden, so a player gets one from package belief and not from the
// referee. Package bot searches on it, and package match makes a referee of it.
package battle
