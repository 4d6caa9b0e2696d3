package scene

import (
	"path"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
)

const motions = "MOTION FILES"

// shelves are the kinds of file that the Assets panel lists.
var shelves = []struct {
	kind    document.Kind
	heading string
	icon    ui.Icon
}{
	{document.ModelFile, "MODELS", ui.IconBox},
	{document.ModelFile, motions, ui.IconPlay},
	{document.SettingsFile, "BUILT CHARACTERS", ui.IconHuman},
	{document.PictureFile, "PICTURES", ui.IconFile},
	{document.SoundFile, "SOUNDS", ui.IconSound},
	{document.ClipFile, "CLIPS", ui.IconPlay},
	{document.GraphFile, "MODE GRAPHS", ui.IconGraph},
	{document.ScriptFile, "SCRIPTS", ui.IconScript},
	{document.TemplateFile, "TEMPLATES", ui.IconFile},
	{document.SceneFile, "SCENES", ui.IconHome},
}

// NewAssets makes the panel that lists the project's files.
func NewAssets(c *core.Core) fyne.CanvasObject {
	var rows []ui.Row // each Key is a path
	list := ui.NewList("assets", func() int { return len(rows) }, func(i int) ui.Row {
		row, s := rows[i], c.OfAsset(rows[i].Key)
		row.Colour, row.Selected = ui.Colours().Blue, c.Selection() == s || row.Key == c.Snapshot().Path(document.SceneFile, c.SceneName)
		if len(c.ProblemsOf(s)) > 0 {
			row.Note = "problem"
		} else if row.Key == c.Snapshot().Path(document.SceneFile, c.Snapshot().StartScene()) {
			row.Note = "start"
		}
		return row
	})
	list.OnChoose = func(i int) {
		if kind, name, _ := document.Identify(rows[i].Key); kind == document.SceneFile {
			c.ShowScene(name)
		} else {
			c.Reveal(core.Source{Selection: c.OfAsset(rows[i].Key)})
		}
	}
	list.OnOpen = func(i int) {
		if kind, name, _ := document.Identify(rows[i].Key); kind == document.SoundFile {
			c.Try("Play "+name, c.PlaySound(name, ""))
		} else {
			c.Run("model.place")
		}
	}
	list.OnMenu = func(i int, at fyne.Position) {
		items := workspace.Menu(c, "import")
		if i >= 0 {
			// The menu of a file of motion is about the file, and not about its clip.
			if kind, _, _ := document.Identify(rows[i].Key); kind == document.ModelFile {
				c.Select(core.OfFile(rows[i].Key))
			} else {
				list.OnChoose(i)
			}
			items = workspace.Menu(c, "model.place", "", "rename", "delete")
			items[0].Label = "Place in the scene"
			if document.SceneFile.Folder() == path.Dir(rows[i].Key)+"/" {
				items = workspace.Menu(c, core.SceneCommands...)
			}
		}
		ui.ShowMenu(list, at, items)
	}
	update := func() {
		rows = rows[:0]
		for _, shelf := range shelves {
			names := c.Snapshot().Names(shelf.kind)
			if shelf.kind == document.SettingsFile {
				names = slices.DeleteFunc(names, func(name string) bool { return c.Snapshot().Path(document.ModelFile, name) != "" })
			}
			if shelf.kind == document.ModelFile {
				names = slices.DeleteFunc(names, func(name string) bool { return c.IsMotion(name) != (shelf.heading == motions) })
			}
			if len(names) == 0 {
				continue
			}
			rows = append(rows, ui.Row{Heading: true, Text: shelf.heading})
			for _, name := range names {
				file := c.Snapshot().Path(shelf.kind, name)
				rows = append(rows, ui.Row{Key: file, Text: name, Note: path.Ext(file), Icon: shelf.icon})
			}
		}
		list.Refresh()
	}
	c.Listen(core.DocumentChanged|core.SelectionChanged, update)
	update()
	add := ui.NewButton("assets-import", "Import…", ui.Raised, func() { c.Run("import") })
	return ui.NewSurface(func(p *ui.Painter) {
		r := p.Bounds
		p.Place(r.CutBottom(ui.FieldHeight+16).Inset(8, 8), add)
		p.Place(r, list)
	})
}
