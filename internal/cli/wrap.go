package cli

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// wrapProse fills each paragraph. One that is indented is to be typed, so it stays as it is.
func wrapProse(text string, width int) string {
	paragraphs := strings.Split(strings.TrimSpace(text), "\n\n")
	for i, paragraph := range paragraphs {
		if paragraph == strings.TrimLeft(paragraph, " \t") {
			paragraphs[i] = strings.Join(fill(paragraph, width), "\n")
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

// fill breaks lines only at spaces, since flags and addresses have hyphens.
func fill(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && ansi.StringWidth(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// examples leaves commands whole, to be copied, and wraps the remarks beside them.
func examples(text string, width int) string {
	var rows [][2]string
	for line := range strings.Lines(text) {
		command, remark, _ := strings.Cut(strings.TrimSpace(line), "  ")
		rows = append(rows, [2]string{command, remark})
	}
	return twoColumns(rows, width)
}

// twoColumns wraps the right column. A name too long for the left one gets a line of its own.
func twoColumns(rows [][2]string, width int) string {
	const margin, gap = 2, 2
	column := 3 * margin
	for _, row := range rows {
		if needed := margin + ansi.StringWidth(row[0]) + gap; needed <= width*2/5 {
			column = max(column, needed)
		}
	}
	var lines []string
	for _, row := range rows {
		line := strings.Repeat(" ", margin) + row[0]
		for i, text := range fill(row[1], width-column) {
			if i > 0 || ansi.StringWidth(line)+gap > column {
				lines, line = append(lines, line), ""
			}
			line += strings.Repeat(" ", column-ansi.StringWidth(line)) + text
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
