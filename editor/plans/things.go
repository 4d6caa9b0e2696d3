package plans

import (
	"errors"
	"strings"

	"troupe/editor/core"
	"troupe/editor/plans/internal/outline"
	"troupe/projects/document"
)

// things makes the Edit menu be about the declaration that is marked in the library, and not its whole script.
func (d *desk) things() core.Things {
	changing := func(change func() error) func() error {
		return func() error {
			if d.current(); d.item() == nil || !d.editable() {
				return errors.New("this script cannot be changed here; copy it into the project, or convert it to .act, first")
			}
			return change()
		}
	}
	return core.Things{
		Applies: func() bool { return d.Workspace() == ID && isScript(d.Selection()) && d.item() != nil },
		Copy: func() (string, error) {
			if d.current(); d.item() == nil || !d.script().Library && !document.IsAct(d.path) {
				return "", errors.New("select its text in the Text view, and copy that")
			}
			return d.itemText() + "\n", nil
		},
		Paste: func(text string) error {
			if pasted := outline.Read("", "pasted.act", text); pasted.Broken || len(pasted.Items) == 0 {
				return errors.New("the clipboard holds no task, plan, rule or definition; to paste steps, click a block first")
			}
			return d.add("Paste", strings.TrimSpace(text)+"\n")
		},
		Delete: changing(d.deleteItem), Duplicate: changing(d.duplicateItem), NameField: "item",
	}
}
