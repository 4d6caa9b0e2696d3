package manual

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"fyne.io/fyne/v2/test"

	"troupe"
	"troupe/editor/manual/internal/book"
)

func shipped(t *testing.T) *book.Book {
	t.Helper()
	b, err := book.Read(troupe.Manual)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestEveryLinkLeadsSomewhereAndEverythingIsLedTo(t *testing.T) {
	b, shown := shipped(t), map[string]bool{}
	check := func(from, link string) {
		to := book.Follow(from, link)
		shown[to.Page] = true
		if page := b.Pages[to.Page]; page == nil {
			if _, err := os.Stat("../../" + to.Page); err != nil {
				t.Errorf("%s leads to %s: %v", from, link, err)
			}
		} else if to.Anchor != "" && !slices.ContainsFunc(page.Blocks, func(b book.Block) bool { return b.Kind == book.Heading && b.Target == to.Anchor }) {
			t.Errorf("%s leads to %s, and there is no such heading", from, link)
		}
	}
	for path, page := range b.Pages {
		if !slices.ContainsFunc(b.Contents, func(e book.Entry) bool { return e.Page == path }) {
			t.Errorf("%s is in none of the README's tables", path)
		}
		for _, block := range page.Blocks {
			if block.Kind == book.Picture {
				check(path, block.Target)
			}
			for _, span := range slices.Concat(block.Texts()...) {
				if span.Link != "" && !book.OnTheWeb(span.Link) {
					check(path, span.Link)
				}
			}
		}
	}
	pictures, _ := fs.Glob(b.Files, "docs/images/*")
	for _, file := range pictures {
		if !shown[file] {
			t.Errorf("no page shows %s", file)
		}
	}
}

func TestEveryPageIsLaidOutWholeWithinItsWidth(t *testing.T) {
	test.NewTempApp(t)
	b := shipped(t)
	letters := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for path, page := range b.Pages {
		const width = BesideWidth - 2*pageMargin
		var written strings.Builder
		for _, block := range page.Blocks {
			written.WriteString(block.Marker)
			if block.Kind == book.Table && stacks(block.Rows, width-listIndent*float32(block.Depth)) {
				for _, row := range block.Rows[1:] {
					for i, cell := range row {
						if i > 0 && cell.String() != "" {
							cell = labelled(block.Rows[0][i], cell)
						}
						written.WriteString(cell.String())
					}
				}
				continue
			}
			for _, text := range block.Texts() {
				if block.Kind != book.Picture {
					written.WriteString(text.String())
				}
			}
		}
		var laid strings.Builder
		for _, p := range layOut(b, page, width).pieces {
			if p.kind != words {
				continue
			}
			if laid.WriteString(p.Text); p.X+p.pen().Width(strings.TrimSpace(p.Text)) > width+pageMargin/2 {
				t.Errorf("%s: %q runs over the edge", path, p.Text)
			}
		}
		if letters(laid.String()) != letters(written.String()) {
			t.Errorf("%s has lost or gained words", path)
		}
	}
}

func TestSearchPutsHeadingsFirstAndNeedsEveryWord(t *testing.T) {
	b, err := book.Read(fstest.MapFS{
		"README.md": {Data: []byte("# Front\n\n## Pages\n\n| Page |\n|---|\n| [A](docs/a.md) |\n")},
		"docs/a.md": {Data: []byte("# Beds\n\nOne can sit, sit and sit.\n\n## Sitting `down`\n\n| On |\n|---|\n| a chair \\| a stool |\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string][]string{"": nil, "SIT": {"sitting-down", "beds"}, "sit stool": {"sitting-down"}, "sit sofa": nil} {
		var got []string
		for _, e := range b.Search(typed) {
			got = append(got, e.Anchor)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}
}

func TestNoColumnOfSentencesIsTooNarrowToRead(t *testing.T) {
	test.NewTempApp(t)
	for path, page := range shipped(t).Pages {
		for _, block := range page.Blocks {
			for _, room := range []float32{BesideWidth - 2*pageMargin, widestText} {
				if block.Kind != book.Table || stacks(block.Rows, room) {
					continue
				}
				_, most := needs(block.Rows, room)
				for i, width := range columns(block.Rows, room) {
					if most[i] > 2.5*proseWidth && width < proseWidth {
						t.Errorf("%s: in %v, the column %s has %.0f", path, room, block.Rows[0][i], width)
					}
				}
			}
		}
	}
}
