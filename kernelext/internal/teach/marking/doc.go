// Package marking is the Marks page of the class server. It grades hand-ins from their
// masters in the background, keeps what the teacher decides apart from what the grader
// found, and gives the marks out as files and, once released, to each student.
//
// A student's browser asks for their own marks:
//
//	GET work/marks
//
//	{"lessons": [{"lesson": "03-samuel", "title": "…", "score": 3, "max_score": 4, "pending": false,
//	  "exercises": [{"name": "win", "title": "…", "score": 1, "points": 1, "state": "done",
//	                 "verdict": "Done", "feedback": "…", "comment": "…"}]}]}
//
// Only released lessons that the student handed in are listed, so the list may be empty.
// The state is not-started, not-yet, look, done or by-hand, and the verdict is the state in the
// request's language. While it is look, the exercise's score is null and the lesson is pending.
// The feedback is the grader's and may need a fixed-width font, and the comment is the teacher's.
// Every string is plain text, to be shown as text.
package marking
