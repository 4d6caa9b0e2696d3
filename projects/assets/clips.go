package assets

import (
	"cmp"
	"crypto/sha256"
	"slices"
	"sync"

	"troupe/projects/clips"
	"troupe/projects/document"
	"troupe/projects/gallery/cast"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// Source is where a clip comes from.
type Source uint8

// The sources.
const (
	Edited  Source = iota // a file of clips/
	Own                   // the model's own file
	Motion                // another file of assets/
	Gallery               // made by code
)

// Clip is one that a model can play. Its functions work it out once, on that model's skeleton, for any goroutine.
type Clip struct {
	Name   string
	Source Source
	File   string // its name in clips/, if it is Edited
	From   string // what a new file of clips/ writes to lie over it

	Get   func() *anim.Clip
	Under func() *anim.Clip // what its file lies over, which may be nil; or itself, if it is not Edited
	Keys  func() *keys.Clip // not nil, and gives Under's own keys, if it is a gallery clip that was keyed for this body

	native bool // it was made for this very skeleton
}

// Clips is all that a model can play.
type Clips []*Clip

// Find returns the clip with a name, by the rules of model.FindName, or nil.
func (cs Clips) Find(name string) *Clip {
	if i := model.FindName(len(cs), func(i int) string { return cs[i].Name }, name); i >= 0 {
		return cs[i]
	}
	return nil
}

// Names lists them.
func (cs Clips) Names() []string { return names(cs, func(c *Clip) string { return c.Name }) }

// listing is Clips being gathered. A name that is taken is given its owner's before it, as in gallery/idle.
type listing struct {
	Clips
	taken map[string]bool
}

func (l *listing) add(c Clip, owner string, get func() *anim.Clip) {
	if l.taken[model.Loose(c.Name)] && owner != "" {
		c.Name = owner + "/" + c.Name
	}
	l.taken[model.Loose(c.Name)] = true
	c.From, c.Get = c.Name, sync.OnceValue(get)
	c.Under = c.Get
	l.Clips = append(l.Clips, &c)
}

// unedited lists the clips that a figure can play, but for those of clips/.
func (l *Library) unedited(s *document.Snapshot, name string, f *figure) Clips {
	list := listing{taken: map[string]bool{}}
	for i := range f.model.Clips {
		list.add(Clip{Name: f.model.Clips[i].Name, Source: Own, native: true}, "", func() *anim.Clip { return &f.model.Clips[i] })
	}
	if !slices.Contains(f.Bones, true) {
		return list.Clips
	}
	var lent []func() // by other characters, which come last and always under their names
	for _, other := range s.Names(document.ModelFile) {
		from, _ := l.figure(s, wearing{name: other}, diag.Place{})
		if other == name || from == nil || len(from.model.Clips) == 0 || !f.takes(from) {
			continue
		}
		for i := range from.model.Clips {
			c, get := Clip{Name: from.model.Clips[i].Name, Source: Motion}, func() *anim.Clip { return f.carry(&from.model.Clips[i], from) }
			if len(from.model.Parts) > 0 {
				c.Name = other + "/" + c.Name
				lent = append(lent, func() { list.add(c, "", get) })
				continue
			}
			if c.native = f.base.design == nil && f.isLike(from); len(from.model.Clips) == 1 {
				c.Name = other
			}
			list.add(c, other, get)
		}
	}
	maker := f
	if f.base.design == nil && f.body != nil {
		maker = standard()
	}
	for _, keyed := range maker.base.keyed {
		c := Clip{Name: keyed.Name, Source: Gallery}
		if maker == f && slices.Equal(f.model.Skeleton.Names, f.base.model.Skeleton.Names) {
			c.Keys = keyed.Get
		}
		list.add(c, "gallery", func() *anim.Clip { return f.carry(maker.keyed(keyed.Get()), maker) })
	}
	for _, add := range lent {
		add()
	}
	return list.Clips
}

// edit is a file of clips/, on the model that it was made on.
type edit struct {
	name, model string
	on          *figure
	under       *Clip // may be nil
	build       func() (*anim.Clip, diag.List)
}

type editKey struct {
	file  [sha256.Size]byte
	on    *figure
	under *anim.Clip
}

// edit returns nil for a file that cannot be read, or whose model is missing.
func (l *Library) edit(s *document.Snapshot, file string) (*edit, diag.List) {
	doc, problems := s.Clip(file)
	if doc == nil {
		return nil, problems
	}
	e := &edit{name: cmp.Or(doc.Name, file), model: cmp.Or(doc.On, cast.Presets()[0])}
	on, more := l.figure(s, wearing{name: e.model}, doc.Origin.Key("on").Place())
	if e.on = on; on == nil {
		return nil, append(problems, more...)
	}
	if doc.From != "" {
		offered := l.offered(s, e.model, on)
		if e.under = offered.Find(doc.From); e.under == nil {
			problems.Add(diag.Errorf(doc.Origin.Key("from").Place(), "%s has no clip named %q", e.model, doc.From).
				Suggest(diag.DidYouMean(doc.From, offered.Names(), "import it again, or name another")))
		}
	}
	if l.edits[file] == nil {
		l.edits[file] = &builds{}
	}
	known, sum := l.edits[file], s.Sum(s.Path(document.ClipFile, file))
	e.build = func() (*anim.Clip, diag.List) {
		key := editKey{file: sum, on: on}
		if e.under != nil {
			key.under = e.under.Get()
		}
		known.Lock()
		defer known.Unlock()
		return known.get(key, func() func() (*anim.Clip, diag.List) {
			return sync.OnceValues(func() (*anim.Clip, diag.List) { return clips.Build(e.name, doc, on.model, key.under) })
		})()
	}
	return e, problems
}

// builds is the last few versions of one file of clips/.
type builds struct {
	sync.Mutex
	recent[editKey, func() (*anim.Clip, diag.List)]
}

// offered is unedited, worked out once for each state of the project.
func (l *Library) offered(s *document.Snapshot, name string, f *figure) Clips {
	known, ok := l.lists[f]
	if !ok {
		known = l.unedited(s, name, f)
		l.lists[f] = known
	}
	return known
}

// CheckClip returns the faults of a file of clips/.
func (l *Library) CheckClip(s *document.Snapshot, file string) diag.List {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.turnTo(s)
	e, problems := l.edit(s, file)
	if e == nil {
		return problems
	}
	_, more := e.build()
	return append(problems, more...)
}

// repertoire lists all that a figure can play. A file of clips/ takes the place of the clip with its name, unless that
// is the figure's own and the file was made on another model.
func (l *Library) repertoire(s *document.Snapshot, name string, f *figure) Clips {
	all := slices.Clone(l.offered(s, name, f))
	var added Clips
	for _, mine := range []bool{true, false} {
		for _, file := range s.Names(document.ClipFile) {
			e, _ := l.edit(s, file)
			if e == nil || (e.model == name) != mine || !f.takes(e.on) {
				continue
			}
			c := e.clip(file, f)
			same := func(other *Clip) bool { return model.Loose(other.Name) == model.Loose(c.Name) }
			if i := slices.IndexFunc(all, same); i >= 0 && (all[i].Source == Edited || all[i].Source == Own && !mine) || slices.ContainsFunc(added, same) {
				c.Name = e.model + "/" + c.Name
			}
			if i := slices.IndexFunc(all, same); i >= 0 {
				c.native, all[i] = all[i].native, c
			} else {
				added = append(added, c)
			}
		}
	}
	return append(added, all...)
}

func (e *edit) clip(file string, f *figure) *Clip {
	c := &Clip{Name: e.name, Source: Edited, File: file, Under: func() *anim.Clip { return nil }}
	c.Get = sync.OnceValue(func() *anim.Clip {
		built, _ := e.build()
		return f.carry(built, e.on)
	})
	if e.under != nil {
		c.From, c.Under = e.under.From, sync.OnceValue(func() *anim.Clip { return f.carry(e.under.Get(), e.on) })
		if f == e.on {
			c.Keys = e.under.Keys
		}
	}
	return c
}
