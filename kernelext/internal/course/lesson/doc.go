// Package lesson turns a lesson's master into the notebooks that people open, and
// runs a notebook with no Jupyter.
//
// A [Master] holds everything about a lesson: both languages, the solutions, the
// hidden tests and the teacher's notes. [Master.Edition] cuts one [Notebook] out
// of it, for one language and one [Audience]. [Notebook.Run] executes any notebook, and
// [Master.Rehearse] an edition, away from the author's files. docs/lessons.md describes the format.
package lesson
