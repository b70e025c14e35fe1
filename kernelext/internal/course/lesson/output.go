package lesson

import "strings"

// An Output is one output of a code cell, as nbformat describes it.
type Output map[string]any

func errorOutput(sentence string) Output {
	return Output{"output_type": "error", "ename": "Error", "evalue": sentence, "traceback": strings.Split(sentence, "\n")}
}

// Failed reports whether the output is the error that stopped its cell.
func (o Output) Failed() bool { return o["output_type"] == "error" }

// HTML is the view that the output shows, or "".
func (o Output) HTML() string { return o.form("text/html") }

// Text is what was printed, the error's sentence, or the view's text form.
func (o Output) Text() string {
	printed, _ := joined(o["text"])
	sentence, _ := joined(o["evalue"])
	return printed + sentence + o.form("text/plain")
}

func (o Output) form(kind string) string {
	forms, _ := o["data"].(map[string]any)
	text, _ := joined(forms[kind])
	return text
}
