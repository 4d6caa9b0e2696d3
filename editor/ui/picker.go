package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// Picker asks for a path. It never opens or changes a file, whereas Fyne's save dialog empties the one chosen.
type Picker struct {
	Title, Verb string
	Message     string
	Folder      string                 // where to begin
	Name        string                 // the name offered
	Ending      string                 // added to a name to save under that lacks it
	Shows       func(name string) bool // which files are listed
	Whole       func(path string) bool // which folders are chosen like a file, and not entered; may be nil
	Saving      bool                   // the path may be new; one that is not needs the user's consent
	OnPick      func(path string)

	entries  []pickerEntry
	fault    string
	dialog   *Dialog
	list     *List
	place    *Field
	nameBox  *Field
	selected int
}

// Ending is a Shows for the files whose names end in one way, in either case.
func Ending(ending string) func(name string) bool {
	return func(name string) bool { return strings.EqualFold(filepath.Ext(name), ending) }
}

type pickerEntry struct {
	name          string
	folder, whole bool
	size          int64
}

// Open shows the picker.
func (k *Picker) Open(c fyne.Canvas) {
	k.place, k.nameBox = NewField("picker/folder", ""), NewField("picker/name", "Choose above, or type a name or a whole path")
	k.place.OnKey = func(key fyne.KeyName) bool {
		if !IsEnter(key) {
			return false
		}
		k.enter(k.resolve(k.place.Text))
		return true
	}
	k.nameBox.Present(k.Name)
	k.list = NewList("picker", func() int { return len(k.entries) }, k.row)
	k.list.Empty = "Nothing to choose in this folder."
	k.list.OnChoose = k.choose
	k.list.OnOpen = func(i int) { k.accept(k.entries[i].name) }
	up := NewIconButton("picker/up", IconUp, "Go up a folder", func() { k.enter(filepath.Dir(k.Folder)) })
	home := NewIconButton("picker/home", IconHome, "Go to your home folder", func() { k.enter(k.resolve("~")) })

	k.dialog = NewDialog(k.Title, k.Message, Answer{Label: k.Verb, Keep: true, Do: k.confirm}, Answer{Label: "Cancel"})
	k.dialog.Width, k.dialog.BodyHeight = 620, 380
	k.dialog.Body = NewSurface(func(p *Painter) {
		r := p.Bounds
		top := r.CutTop(FieldHeight)
		p.Place(top.CutLeft(30), up)
		p.Place(top.CutLeft(30), home)
		top.CutLeft(6)
		p.Place(top, k.place)
		if k.fault != "" {
			drawFault(p, r.CutBottom(40).Inset(0, 4), "picker", k.fault, false)
		}
		name := r.CutBottom(FieldHeight)
		p.Text(name.CutLeft(66), "Name", Pen{Colour: p.Dim})
		p.Place(name, k.nameBox)
		r = r.Inset(0, 8)
		p.Box(r, p.Canvas, p.Line, 1, 4)
		p.Place(r.Inset(1, 2), k.list)
	})
	k.dialog.Open(c)
	k.enter(k.resolve(cmp.Or(k.Folder, ".")))
	k.nameBox.Edit()
}

func (k *Picker) row(i int) Row {
	e, colours := k.entries[i], Colours()
	row := Row{Key: e.name, Text: e.name, Icon: IconFile, Colour: colours.Dim, Selected: i == k.selected}
	switch {
	case e.whole:
		row.Icon, row.Colour, row.Note = IconFolder, colours.Accent, "project"
	case e.folder:
		row.Icon, row.Colour = IconFolder, colours.Blue
	case e.size < 1e6:
		row.Note = fmt.Sprintf("%d kB", (e.size+999)/1000)
	default:
		row.Note = fmt.Sprintf("%.1f MB", float64(e.size)/1e6)
	}
	return row
}

// resolve makes an absolute path of what was typed.
func (k *Picker) resolve(typed string) string {
	if rest, ok := strings.CutPrefix(typed, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if !filepath.IsAbs(typed) && filepath.IsAbs(k.Folder) {
		typed = filepath.Join(k.Folder, typed)
	}
	if abs, err := filepath.Abs(typed); err == nil {
		return abs
	}
	return typed
}

func (k *Picker) refuse(fault string) {
	k.fault = fault
	k.dialog.Body.Refresh()
	k.dialog.host.Focus(k.nameBox)
}

func (k *Picker) whole(path string) bool { return k.Whole != nil && k.Whole(path) }

func (k *Picker) enter(folder string) {
	listed, err := os.ReadDir(folder)
	if err != nil {
		k.refuse(fmt.Sprintf("%s cannot be listed: %v", folder, errors.Unwrap(err)))
		return
	}
	k.Folder, k.entries, k.selected = folder, nil, -1
	for _, e := range listed {
		path := filepath.Join(folder, e.Name())
		info, err := os.Stat(path) // follows links
		if err == nil && !strings.HasPrefix(e.Name(), ".") && (info.IsDir() || k.Shows(e.Name())) {
			k.entries = append(k.entries, pickerEntry{e.Name(), info.IsDir(), info.IsDir() && k.whole(path), info.Size()})
		}
	}
	slices.SortFunc(k.entries, func(a, b pickerEntry) int {
		if a.folder && !b.folder {
			return -1
		} else if b.folder && !a.folder {
			return 1
		}
		return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name))
	})
	if filepath.Dir(folder) == folder { // there is no going up to the other drives
		k.entries = append(otherDrives(folder), k.entries...)
	}
	k.place.Present(folder)
	k.list.Reveal(0)
	k.refuse("")
}

// drives lists the roots that this system may have besides the one in use.
var drives = func() (roots []string) {
	for letter := 'A'; letter <= 'Z' && runtime.GOOS == "windows"; letter++ {
		roots = append(roots, string(letter)+`:\`)
	}
	return roots
}

func otherDrives(root string) (entries []pickerEntry) {
	for _, drive := range drives() {
		if _, err := os.Stat(drive); err == nil && !strings.EqualFold(drive, root) {
			entries = append(entries, pickerEntry{name: drive, folder: true})
		}
	}
	return entries
}

func (k *Picker) choose(i int) {
	k.selected = i
	if e := k.entries[i]; !e.folder || e.whole {
		k.nameBox.SetText(e.name)
	}
	k.list.Refresh()
}

func (k *Picker) confirm() {
	name := strings.TrimSpace(k.nameBox.Text)
	switch {
	case k.selected >= 0 && k.entries[k.selected].folder && !k.entries[k.selected].whole:
		k.accept(k.entries[k.selected].name)
	case name != "":
		k.accept(name)
	case k.whole(k.Folder):
		k.accept(k.Folder)
	default:
		k.refuse("choose a file, or type its name")
	}
}

func (k *Picker) accept(name string) {
	path := k.resolve(name)
	pick := func() {
		k.dialog.Close()
		k.OnPick(path)
	}
	info, err := os.Stat(path)
	if (err != nil || !info.IsDir()) && !strings.HasSuffix(strings.ToLower(path), k.Ending) {
		path += k.Ending
		info, err = os.Stat(path)
	}
	switch {
	case err == nil && info.IsDir() && !k.whole(path):
		if k.nameBox.Text == name {
			k.nameBox.SetText(k.Name)
		}
		k.enter(path)
	case err == nil && k.Saving:
		d := NewDialog("Replace "+filepath.Base(path)+"?", path+" is there already. What it holds now will be lost.",
			Answer{Label: "Replace", Do: pick}, Answer{Label: "Cancel"})
		d.Icon = IconWarning
		d.Open(k.dialog.host)
	case err == nil:
		pick()
	case !errors.Is(err, fs.ErrNotExist):
		k.refuse(fmt.Sprintf("%s cannot be used: %v", path, errors.Unwrap(err)))
	case !k.Saving:
		k.refuse("there is no " + path + "; check the name")
	default:
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			k.refuse("there is no folder " + filepath.Dir(path) + "; choose one that exists")
			return
		}
		pick()
	}
}
