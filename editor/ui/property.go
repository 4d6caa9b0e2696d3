package ui

import "troupe/editor/code"

// Control is how a property is shown and changed.
type Control uint8

// The controls of a Form.
const (
	Title   Control = iota // Label, with Text dim beside it
	Heading                // Label, in small capitals
	Note                   // Text, dim and wrapped
	Line                   // Text, to type
	Code                   // likewise, in the script font; without a Label it takes the whole width
	Page                   // Text of many lines, which takes the rest of the panel
	Numbers                // one number or several
	Slider                 // one number, from Min to Max
	Check                  // On
	Choice                 // Text, one of Options
	Swatch                 // Text as #rrggbb, or empty
	Buttons                // only its Actions
	Item                   // one of a list: Label, with Text dim beside it; lit if On; a click is its first action
)

// Property is one row of a Form, as plain data, so that what a panel shows and does can be tested without a window.
type Property struct {
	ID      string // each different within a form
	Control Control
	Label   string
	Tip     string
	Fault   string
	Caution bool // the Fault is only a warning

	Text        string
	Placeholder string // for a Choice, what the empty option is called
	Options     []string
	Palette     [][2]string // for a Swatch, the names and colours that it offers in place of the usual ones
	SetText     func(string) error

	Complete func(*code.Buffer) code.Completion // for Code; may be nil
	Draft    func(text string, pending bool)    // may be nil; hears of what is typed in a Page, as Editor.OnDraft does
	File     string                             // that a Page shows, whose extension gives its colours; "" for a script
	Marks    []Mark                             // in a Page
	Chips    func() []Chip                      // for Code: the text as chips, shown in place of the field unless there are none

	Values    []float64
	Step      float64 // for each unit that a number is dragged
	Unit      string  // for all of the numbers, or one for each with spaces between
	Min, Max  float64 // of a Slider, which stops at each Step
	SetValues func([]float64) error

	On    bool
	SetOn func(bool) error

	Actions []Action // at the end of the row
}

// Action is a button in a form: a word, or else an icon with the word as its tooltip.
type Action struct {
	Label string
	Icon  Icon
	Do    func() error
}
