//go:build students

package lesson

// Teachers hand the example out, so the students' build must not hold its solution.
const englishExample, spanishExample = "", ""
