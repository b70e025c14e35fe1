// Package tournament is the League page of the class server. Students enter a player each,
// and the teacher runs the league in the background and shows it on the projector.
//
//	POST work/league {"file": "me.go", "source": "package main\n\nfunc Move(b lab.Board) int { … }"}
//
// The source is a script's text, as "samuel league" takes it, and the file's name is optional.
// So is "beside", which lists the other files of its folder as {"name": …, "text": …}. Of those, only the player's own are kept.
// The script is tried at once in the league's game. If it plays, it replaces the student's earlier
// entry, and the answer is {"message": "…", "game": "…"}: a sentence to show, and the game's title.
// If not, the answer is the server's usual error, whose text may have several lines, and the
// earlier entry stays.
//
//	GET work/league
//
// answers {"game": "…", "entered": true, "file": "me.go"}. Every string is plain text.
package tournament
