// Package pokemon has no code of its own. The packages under it play Generation 9 OU single
// battles, by the rules of Pokémon Showdown, and train a net to play them better.
//
// To write a player, implement match.Player: it is given an observe.View, which has all that its
// seat may know, and returns a battle.Action. The example does so, and measures the result.
//
// The game:
//
//   - dex has the species, moves, items and abilities, and team reads and deals teams of them.
//   - battle is the model: a state with nothing hidden, and the rules that advance it.
//   - protocol splits Showdown's lines, and observe turns one seat's lines into a view.
//   - match referees games, pairs them in a series, and gives the score with its interval.
//
// The players:
//
//   - belief guesses what a view hides, and deals states of the model to match.
//   - bot searches those states, and solves a matrix game at every turn.
//   - control has the fixed opponents, and roster finds any player by its name.
//
// The net:
//
//   - feature turns a state into a position, which the net of package neural evaluates.
//   - learn trains that net on the bot's own games, or on those that replay reads.
package pokemon
