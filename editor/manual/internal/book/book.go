package book

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Front is the page whose tables list the others.
const Front = "README.md"

// Place is a page, and perhaps one of its headings.
type Place struct{ Page, Anchor string }

// Entry is a line of the contents, or of what a search has found. One with no page is a heading.
type Entry struct {
	Title, Note string
	Place
}

// Book is all the pages.
type Book struct {
	Files    fs.FS
	Pages    map[string]*Page
	Contents []Entry
}

// Read reads every Markdown file.
func Read(files fs.FS) (*Book, error) {
	b := &Book{Files: files, Pages: map[string]*Page{Front: {Path: Front}}}
	err := fs.WalkDir(files, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".md" {
			return err
		}
		source, err := fs.ReadFile(files, file)
		b.Pages[file] = readPage(file, source)
		return err
	})
	b.listContents()
	return b, err
}

// listContents takes each page that the first column of a table on the front page leads to, under that table's heading.
func (b *Book) listContents() {
	front, heading := b.Pages[Front], ""
	b.Contents = []Entry{{Title: front.Title, Place: Place{Page: Front}}}
	for _, block := range front.Blocks {
		if block.Kind == Heading {
			heading = block.Text.String()
		}
		for _, row := range block.Rows {
			for _, span := range row[0] {
				to := Follow(Front, span.Link)
				if b.Pages[to.Page] == nil || slices.ContainsFunc(b.Contents, func(e Entry) bool { return e.Page == to.Page }) {
					continue
				}
				if heading != "" {
					b.Contents, heading = append(b.Contents, Entry{Title: heading}), ""
				}
				b.Contents = append(b.Contents, Entry{Title: b.Pages[to.Page].Title, Place: to})
			}
		}
	}
}

// Follow returns where a link on a page leads, if that is in the manual.
func Follow(from, link string) Place {
	file, anchor, _ := strings.Cut(link, "#")
	if file == "" {
		return Place{from, anchor}
	}
	return Place{path.Join(path.Dir(from), file), anchor}
}

// OnTheWeb reports whether a link is for a browser.
func OnTheWeb(link string) bool { return strings.HasPrefix(link, "https://") }

// Search lists the sections that hold all of some words: first those with the words in their headings, and then those
// that say them most often.
func (b *Book) Search(typed string) []Entry {
	type hit struct {
		Entry
		score int
	}
	var hits []hit
	words := strings.Fields(strings.ToLower(typed))
	for _, listed := range b.Contents {
		page := b.Pages[listed.Page]
		for i := 0; page != nil && i < len(page.Blocks); i++ {
			if heading := &page.Blocks[i]; heading.Kind == Heading {
				entry := Entry{Title: heading.Text.String(), Place: Place{page.Path, heading.Target}}
				if heading.Level > 1 {
					entry.Note = page.Title
				}
				if score := score(words, strings.ToLower(entry.Title), section(page.Blocks[i+1:])); score > 0 {
					hits = append(hits, hit{entry, score})
				}
			}
		}
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(b.score, a.score) })
	found := make([]Entry, len(hits))
	for i, h := range hits {
		found[i] = h.Entry
	}
	return found
}

// section is the text before the next heading, in lower case.
func section(blocks []Block) string {
	var all strings.Builder
	for i := 0; i < len(blocks) && blocks[i].Kind != Heading; i++ {
		for _, t := range blocks[i].Texts() {
			all.WriteString(t.String() + "\n")
		}
	}
	return strings.ToLower(all.String())
}

func score(words []string, heading, body string) (sum int) {
	const inHeading = 20
	for _, word := range words {
		n := inHeading*strings.Count(heading, word) + min(strings.Count(body, word), inHeading-1)
		if n == 0 {
			return 0
		}
		sum += n
	}
	return sum
}
