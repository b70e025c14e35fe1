package view

import "fmt"

// JupyterLab takes the style sheets and scripts out of a notebook that it does not trust,
// such as one from another computer, but leaves the commonest inline styles.
// It also drops an empty hidden attribute, so views write hidden="hidden".

// ifUntrusted returns an inline style that holds only in such a notebook. Its last declaration
// hands the element back to the style sheets, and is not one that JupyterLab leaves.
func ifUntrusted(style string) string { return style + ";all:revert-layer" }

const plainRule = "1px solid " + grey

// standIn gives what takes the place of the style sheets for a class, where its layout carries meaning.
func standIn(class string) string {
	switch class {
	case "beside", "strip", "arena", "odds", "actions", "actions switches":
		return "display:flex;flex-wrap:wrap;column-gap:24px;row-gap:6px"
	case "branches":
		return "display:flex;flex-wrap:wrap;column-gap:16px;margin:4px 0 8px 8px;padding-left:16px;border-left:" + plainRule
	case "card":
		return "display:inline-block;vertical-align:top"
	case "corner":
		return "display:block;font-size:10px"
	case "value", "star":
		return "font-size:13px"
	case "rule", "cuts":
		return "display:block"
	case "meter":
		return "display:inline-block;width:60px;height:8px;border:" + plainRule
	case "more", "controls steps", "frame earlier":
		return "display:none"
	}
	return ""
}

// boardTable lays out rows of cells as a board of even squares. Its sizes are set on the table and its
// rows, since a tree has thousands of squares. A board with no paint of its own gets lines.
func boardTable(a attrs, paint, size string, columns int, rows [][]any) markup {
	side, font := 52, 24
	if size != "" {
		side, font = 24, 10
	}
	var parts, body []any
	row := fmt.Sprintf("height:%dpx;background:none", side)
	if paint == "" {
		row += ";border:" + plainRule
		parts = append(parts, el("colgroup", nil, el("col", attrs{"span", fmt.Sprint(columns), "style", ifUntrusted("border:" + plainRule)})))
	}
	for _, cells := range rows {
		body = append(body, el("tr", attrs{"style", ifUntrusted(row)}, cells...))
	}
	style := ifUntrusted(fmt.Sprintf("table-layout:fixed;width:%dpx;margin:4px 0;font-size:%dpx", side*columns, font))
	return el("table", append(a, "style", style+";"+paint), append(parts, el("tbody", nil, body...))...)
}

// centred is the inline style of a square of a full-size board. The style sheets say the same.
const centred = "padding:0;text-align:center;"
