package editor

import (
	"cmp"
	"errors"
	"strconv"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/projects/store"
)

// pickVisitor asks for another project, and then for which of its characters or things to bring into this one.
func (s *studio) pickVisitor() {
	s.pick("project", ui.Picker{Title: "Bring from another project", Verb: "Look inside", Shows: store.HasEnding, Whole: isProjectFolder,
		OnPick: func(path string) {
			other, err := store.Read(path)
			if err == nil {
				err = s.chooseVisitor(other.Snapshot)
			}
			s.core.Try("Reading the project", err)
		}})
}

func (s *studio) chooseVisitor(other *document.Snapshot) error {
	var found []core.Elsewhere
	var rows []ui.Row
	for _, characters := range []bool{true, false} {
		for _, name := range other.Names(document.SceneFile) {
			sc, _ := other.Scene(name)
			for _, own := range document.Or(sc, document.Scene{}).Entities {
				if e, _ := other.Resolve(own); (e.Character != "") == characters {
					found = append(found, core.Elsewhere{Snapshot: other, SceneName: name, Entities: []string{e.Name}})
					rows = append(rows, ui.Row{Key: strconv.Itoa(len(rows)), Text: e.Name, Note: cmp.Or(e.Character, e.Prop, "group") + " in " + name,
						Icon: map[bool]ui.Icon{true: ui.IconHuman, false: ui.IconBox}[characters], Colour: ui.Colours().Blue})
				}
			}
		}
	}
	if len(found) == 0 {
		return errors.New("its scenes hold nothing")
	}
	dialog := ui.NewDialog("Bring which?", "It comes with its model, clips, mode graph, scripts and template.", ui.Answer{Label: "Cancel"})
	list := ui.NewList("visitors", func() int { return len(rows) }, func(i int) ui.Row { return rows[i] })
	list.OnChoose = func(i int) {
		dialog.Close()
		s.core.Try("Bringing "+rows[i].Text, s.core.Bring(found[i]))
	}
	dialog.Body, dialog.BodyHeight = list, float32(min(len(rows), 10))*ui.RowHeight+4
	dialog.Open(s.window.Canvas())
	return nil
}
