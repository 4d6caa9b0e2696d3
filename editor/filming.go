package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/scene"
	"troupe/stage/film"
	"troupe/stage/window"
)

const (
	lastPlay, newPlay = "The last play, with all that you did", "A new play, by itself"
	withSound, silent = "MP4, with sound", "GIF, silent"
)

var (
	filmSizes = []string{"480 × 270", "640 × 360", "1280 × 720", "1920 × 1080", "3840 × 2160", "1080 × 1080", "1080 × 1920"}
	filmRates = []string{"10", "15", "20", "24", "25", "30", "50", "60"}
)

func (s *studio) filmCommands() []core.Command {
	free := func() bool { return !s.core.Filming() }
	return []core.Command{
		{ID: "record", Menu: "File", Group: 2, Name: "Record a video…", Enabled: free, Run: func() error { return s.askFilm(film.MP4) }},
		{ID: "bake", Menu: "File", Group: 2, Name: "Bake the play as GLB…", Enabled: free, Run: func() error { return s.askFilm(film.GLB) }},
	}
}

// quitUnlessFilming asks before it gives up a video.
func (s *studio) quitUnlessFilming() {
	if !s.core.Filming() {
		s.quit()
		return
	}
	s.confirm("Quit before the file is finished?", "A play is still being recorded or baked. If you quit, that file will not be made.", "Quit", s.quit)
}

// filmForm is what is chosen in the dialog for a video or a bake.
type filmForm struct {
	plays  map[string]film.Take
	play   string
	take   film.Take
	format film.Format
	draft  bool
}

func (f *filmForm) choosePlay(name string) {
	chosen, t := f.plays[name], &f.take
	f.play, t.Program, t.Seed, t.Feed, t.From, t.Seconds = name, chosen.Program, chosen.Seed, chosen.Feed, 0, chosen.Seconds
	if sc := t.Program.Scene(); !slices.Contains(sc.Cameras(), t.Camera) || t.Subject != "" && sc.Find(t.Subject) < 0 {
		t.Camera, t.Subject = "", ""
	}
}

func (f *filmForm) chooseFormat(format film.Format) {
	f.format = format
	f.take.Width, f.take.Height, f.take.Rate = format.Usual()
}

// fault says why what has been chosen cannot be made.
func (f *filmForm) fault() error { return cmp.Or(f.format.Check(&f.take), f.format.Ready()) }

// rows calls changed after each change.
func (f *filmForm) rows(changed func()) []ui.Property {
	t, sc := &f.take, f.take.Program.Scene()
	choice := func(id, label, text string, options []string, set func(string)) ui.Property {
		return ui.Property{ID: "film." + id, Control: ui.Choice, Label: label, Text: text, Options: options, SetText: func(chosen string) error {
			set(chosen)
			changed()
			return nil
		}}
	}
	seconds := func(id, label string, value *float64) ui.Property {
		return ui.Property{ID: "film." + id, Control: ui.Numbers, Label: label, Values: []float64{*value}, Step: 0.1, Unit: "s", SetValues: func(v []float64) error {
			*value = max(v[0], 0)
			changed()
			return nil
		}}
	}
	plays := slices.DeleteFunc([]string{lastPlay, newPlay}, func(name string) bool { return f.plays[name].Program == nil })
	view := choice("camera", "Camera", t.Camera, append([]string{""}, sc.Cameras()...), func(name string) { t.Camera, t.Subject = name, "" })
	view.Placeholder = "The play's own"
	rows := []ui.Property{choice("play", "Play", f.play, plays, f.choosePlay), seconds("from", "Start at", &t.From), seconds("seconds", "Length", &t.Seconds), view}
	if film.Follows(sc, t.Camera) {
		cast := []string{""}
		for i := range sc.Entities {
			if sc.Entities[i].Kind == scene.Character {
				cast = append(cast, sc.Entities[i].Name)
			}
		}
		subject := choice("subject", "Subject", t.Subject, cast, func(name string) { t.Subject = name })
		if subject.Placeholder = "Whoever is acting"; scene.Rides(t.Camera) {
			subject.Placeholder = cmp.Or(sc.Avatar, "Nobody")
		}
		rows = append(rows, subject)
	}
	if f.format != film.GLB {
		rows = append(rows,
			choice("format", "Format", map[film.Format]string{film.MP4: withSound, film.GIF: silent}[f.format], []string{withSound, silent}, func(name string) {
				f.chooseFormat(map[string]film.Format{withSound: film.MP4, silent: film.GIF}[name])
			}),
			choice("size", "Size", fmt.Sprint(t.Width, " × ", t.Height), filmSizes, func(size string) {
				width, height, _ := strings.Cut(size, " × ")
				t.Width, _ = strconv.Atoi(width) // each of the list is a number
				t.Height, _ = strconv.Atoi(height)
			}))
	}
	rows = append(rows, choice("rate", "Frame rate", strconv.Itoa(t.Rate), filmRates, func(rate string) { t.Rate, _ = strconv.Atoi(rate) }))
	if f.format != film.GLB {
		rows = append(rows, ui.Property{ID: "film.draft", Control: ui.Check, Label: "Draft", Tip: "A rougher picture, made sooner", On: f.draft, SetOn: func(on bool) error {
			f.draft = on
			changed()
			return nil
		}})
	}
	if err := f.fault(); err != nil {
		rows[len(rows)-1].Fault = sentence(err.Error())
	}
	return rows
}

func (s *studio) askFilm(format film.Format) error {
	f := &filmForm{plays: map[string]film.Take{}}
	f.chooseFormat(format)
	fresh, err := s.core.NewTake()
	if err == nil {
		f.plays[newPlay] = fresh
		f.choosePlay(newPlay)
	}
	if last, played := s.core.LastTake(); played {
		f.plays[lastPlay] = last
		f.choosePlay(lastPlay)
	} else if err != nil {
		s.showProblems()
		return err
	}
	title, message, verb := "Record a video", "It is drawn frame by frame in the background, so it is smooth on any computer, and you can go on working.", "Record"
	if format == film.GLB {
		title, message, verb = "Bake the play", "One GLB file of the set, the cast, the lights and the camera, with all their motion, for Blender and other programs.", "Bake"
	}
	var d *ui.Dialog
	d = ui.NewDialog(title, message, ui.Answer{Label: verb + "…", Keep: true, Do: func() {
		if s.flush(); f.fault() == nil {
			d.Close()
			s.pickFilm(f, title, verb)
		}
	}}, ui.Answer{Label: "Cancel"})
	form := ui.NewForm()
	var show func()
	show = func() {
		const rowHeight, faultHeight = ui.FieldHeight + 3, 56
		rows := f.rows(show)
		if d.BodyHeight = float32(len(rows))*rowHeight + 14; f.fault() != nil {
			d.BodyHeight += faultHeight
		}
		form.Present(title, rows)
		d.Refresh()
	}
	d.Width, d.Body = 480, form
	d.Open(s.window.Canvas())
	show()
	return nil
}

func (s *studio) pickFilm(f *filmForm, title, verb string) {
	s.pick("film", ui.Picker{Title: title, Verb: verb, Saving: true, Name: s.core.Name() + string(f.format), Ending: string(f.format),
		Shows: func(name string) bool { return film.FormatOf(name) == f.format },
		OnPick: func(path string) {
			if f.format == film.GLB {
				s.core.Bake(f.take, path)
			} else if draw, shut, err := window.Film(f.draft); err != nil {
				s.fail("The video was not made", err)
			} else {
				s.core.Record(f.take, f.format, path, draw, shut)
			}
		}})
}
