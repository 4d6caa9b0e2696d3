package document

import (
	"troupe/projects/internal/yamlfile"
	"troupe/runtime/diag"
)

// Format is the version of the folder form that this program writes.
const Format = len(migrations) + 1

// migrations[i] turns a project of format i+1 into one of format i+2. To change the format, add one here,
// and a project saved in the new format to the store's test data.
var migrations = [...]func(*Change) error{}

const (
	// ProjectPath is the file that makes a folder a project.
	ProjectPath = "troupe.yaml"
	mainScene   = "main"
)

// Empty returns a new project: one scene, with a floor and nothing on it.
func Empty(title string) *Snapshot {
	c := NewSnapshot(map[string][]byte{"scenes/main.yaml": []byte("floor: [40, 40]\nentities: []\n")}).change()
	// Neither step can fail: the file is new, and any text can be written.
	_ = c.Put(ProjectPath, nil)
	_ = c.EditProject(func(p *Project) {
		p.Format, p.Title, p.Start = float64(Format), yamlfile.Text(title).Value, mainScene
	})
	return c.Snapshot
}

// Upgrade brings a project that has just been read to the present format. One of a newer format is refused.
func Upgrade(s *Snapshot) (*Snapshot, error) { return upgrade(s, migrations[:]) }

func upgrade(s *Snapshot, steps []func(*Change) error) (*Snapshot, error) {
	p, _ := s.Project()
	newest := len(steps) + 1
	if p.Format > float64(newest) {
		return nil, diag.Errorf(p.Origin.Key("format").Place(), "the project has format %v, and this version reads up to format %d", p.Format, newest).
			Suggest("open it with a newer Troupe")
	}
	if p.Format < 1 || int(p.Format) == newest { // a format that is missing is reported with the project's other faults
		return s, nil
	}
	c := s.change()
	for _, migrate := range steps[int(p.Format)-1:] {
		if err := migrate(c); err != nil {
			return nil, err
		}
	}
	return c.Snapshot, c.EditProject(func(p *Project) { p.Format = float64(newest) })
}
