// Package menus holds the course's own words for JupyterLab, on the desktop and in the browser site.
//
// es.json has what the Spanish language pack lacks or words otherwise, and en.json rewords what a
// beginner cannot follow. A key is JupyterLab's English, after its context and U+0004 if it has
// one. A value is a text, or a singular and a plural. The kernel is always "el intérprete".
package menus

import "embed"

// Files has one list for each language.
//
//go:embed es.json en.json
var Files embed.FS
