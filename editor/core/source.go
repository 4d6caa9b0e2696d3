package core

import (
	"cmp"
	"fmt"
	"strings"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

// Source is where in the editor a place in a file is shown.
type Source struct {
	Selection Selection
	Field     string // a property's ID, which is its key in the file; "" for the thing as a whole
	Place     diag.Place
}

// whole is the thing itself if the field is its name, which a link has no reason to put under the keyboard.
func (s Source) whole() Source {
	if s.Field == "name" {
		s.Field = ""
	}
	return s
}

// Problem is a diagnostic and where it can be mended.
type Problem struct {
	diag.Diagnostic
	Source Source
}

// locator finds the last value that begins at or before a place.
type locator struct {
	want, best diag.Place
	found      Source
}

func comparePlaces(a, b diag.Place) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
}

func (l *locator) offer(o document.Origin, s Selection, field string) {
	at := o.Place()
	if l.want.Column == 0 {
		at.Column = 0
	}
	if at.Line > 0 && comparePlaces(at, l.want) <= 0 && comparePlaces(at, l.best) >= 0 {
		l.best, l.found = at, Source{s, field, l.want}
	}
}

// keys offers a table and its values. A key that ends in / holds a list, whose items are fields of their own.
func (l *locator) keys(o document.Origin, s Selection, prefix, keys string) {
	l.offer(o, s, "")
	for key := range strings.FieldsSeq(keys) {
		key, list := strings.CutSuffix(key, "/")
		if !o.Has(key) {
			continue
		}
		values := o.Key(key)
		l.offer(values, s, prefix+key)
		for i := 0; list && values.Item(i) != values; i++ {
			l.offer(values.Item(i), s, fmt.Sprintf("%s/%d", key, i))
		}
	}
}

// Locate finds the thing and the field that a place in a file belongs to.
func (c *Core) Locate(at diag.Place) Source {
	now := c.Snapshot()
	l := locator{want: at, found: Source{Selection: OfFile(at.File), Place: at}}
	const mind = " modes scripts/ beliefs/ goals/ attributes"
	switch kind, name, _ := document.Identify(at.File); kind {
	case document.SceneFile:
		sc, _ := now.Scene(name)
		if name != c.SceneName {
			break
		}
		if l.found.Selection = (Selection{}); sc == nil {
			break
		}
		l.keys(sc.Origin, Selection{}, "", "title floor camera start_camera avatar expect"+mind)
		for i, e := range sc.Expect {
			id := fmt.Sprintf("expectations/%d/", i)
			l.offer(e.Origin, Selection{}, id+"condition")
			for key, field := range map[string]string{"eventually": "condition", "never": "condition", "at_end": "condition", "who": "who", "within": "within"} {
				if e.Origin.Has(key) {
					l.offer(e.Origin.Key(key), Selection{}, id+field)
				}
			}
		}
		for i, control := range sc.Controls {
			l.offer(control.Origin, Selection{}, fmt.Sprint("controls/", i))
		}
		for _, e := range sc.Entities {
			l.keys(e.Origin, OfEntity(e.Name), "",
				"name like character prop class parent size position facing scale colour collider mass points/ loop speed radius sight focus knows"+mind)
			l.smart(e.Smart(), OfEntity(e.Name))
		}
	case document.GraphFile:
		graph, _ := now.Graph(name)
		if graph == nil {
			break
		}
		l.keys(graph.Origin, l.found.Selection, "", "start")
		for _, m := range graph.Modes {
			s := Selection{Kind: Mode, Graph: name, Name: m.Name}
			l.keys(m.Origin, s, "", "name priority at interrupt graph enter exit")
			for i, b := range m.Behaviours {
				l.keys(b.Origin, s, fmt.Sprintf("behaviours/%d/", i), "do when weight once")
			}
		}
		for i, e := range graph.Edges {
			l.keys(e.Origin, Selection{Kind: Edge, Graph: name, Index: i}, "", "from to when for after on")
		}
	case document.ClipFile:
		if clip, _ := now.Clip(name); clip != nil {
			l.keys(clip.Origin, c.OfAsset(at.File), "", "name length trim speed reverse loop travel tracks")
		}
	case document.SettingsFile:
		if settings, problems := now.Settings(name); settings.Origin.Place().Line == 0 && problems.HasErrors() {
			l.found.Selection = Selection{Kind: Text, Name: at.File}
		} else {
			l.keys(settings.Origin, l.found.Selection, "", "scale scale_like turn up arms hidden idle walk run")
		}
	}
	c.locateShared(&l)
	return l.found
}

// ProblemsOf returns the problems of one thing.
func (c *Core) ProblemsOf(s Selection) []Problem {
	if s.Kind != Entity {
		s.Entity = ""
	}
	var found []Problem
	for _, p := range c.Problems() {
		if p.Source.Selection == s || s.Kind == Text && p.Place.File == s.Name {
			found = append(found, p)
		}
	}
	return found
}

// smart offers the spots, moving parts and interactions that are written in the file that is wanted.
func (l *locator) smart(all document.Smart, s Selection) {
	offer := func(o document.Origin, field string) {
		if o.Place().File == l.want.File {
			l.offer(o, s, field)
		}
	}
	for _, spot := range all.Spots {
		offer(spot.Origin, "spots/"+spot.Name)
	}
	for _, part := range all.Moving {
		offer(part.Origin, "moving/"+part.Name)
	}
	for _, in := range all.Interactions {
		offer(in.Origin, "interactions/"+in.Name)
	}
}

// locateShared finds a place in what several props have in common, on the first of them.
func (c *Core) locateShared(l *locator) {
	kind, name, _ := document.Identify(l.want.File)
	if stem, inGallery := strings.CutPrefix(l.want.File, scene.GalleryFolder); inGallery {
		kind, name = document.SettingsFile, strings.TrimSuffix(stem, ".yaml")
	}
	for _, written := range c.Scene().Entities {
		if kind != document.SettingsFile && kind != document.TemplateFile {
			return
		}
		if e, _ := c.Snapshot().Resolve(written); kind == document.SettingsFile && e.Prop == name || kind == document.TemplateFile && e.Like == name {
			shared, _ := compile.SharedSmart(c.Snapshot(), e.Prop)
			l.smart(e.Smart().Over(shared), OfEntity(e.Name))
			return
		}
	}
}
