package skeleton

import (
	"maps"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/projects/rigging"
	"troupe/runtime/rig"
)

const menuTitle = "Skeleton"

func spoken(b rig.Bone) string { return strings.ReplaceAll(string(b), "_", " ") }

func (s *shop) commands() []core.Command {
	ready := func() bool { return s.inFront() && !s.Playing() && s.bench.Asset() != nil }
	onJoint := func() bool { return ready() && s.bench.Selected() >= 0 }
	toggle := func(id, name string, on *bool) core.Command {
		return core.Command{ID: "skeleton." + id, Menu: menuTitle, Group: 4, Name: name, Enabled: ready, Checked: func() bool { return *on },
			Run: core.Surely(func() {
				*on = !*on
				s.changed()
				s.Reshow()
			})}
	}
	commands := []core.Command{
		{ID: "add.person", Menu: "Add", Group: 3, Name: "New two-legged character", Run: func() error { return s.build("person", true) }},
		{ID: "add.animal", Menu: "Add", Group: 3, Name: "New four-legged character", Run: func() error { return s.build("animal", false) }},
		{ID: "joint.add", Menu: menuTitle, Name: "Add a joint", Keys: []string{"J"}, Enabled: ready, Run: s.addJoint},
		{ID: "joint.mirror", Menu: menuTitle, Name: "Mirror to the other side", Keys: []string{"M"}, Enabled: onJoint, Run: s.mirror},
		{ID: "skeleton.standard", Menu: menuTitle, Group: 1, Name: "Add a two-legged skeleton", Run: s.addStandard,
			Enabled: func() bool { return ready() && s.bench.Asset().Body == nil }},
		{ID: "skeleton.bind", Menu: menuTitle, Group: 1, Name: "Bind the mesh to the joints", Run: s.bindAll,
			Enabled: func() bool {
				return ready() && len(unbound(s.bench.Asset())) > 0 && slices.Contains(s.bench.Asset().Shape.Bones, true)
			}},
		{ID: "skeleton.limits", Menu: menuTitle, Group: 1, Name: "Limit the joints like a person's", Run: s.limitAll,
			Enabled: func() bool { return ready() && s.bench.Asset().Body != nil }},
		{ID: "skeleton.remap", Menu: menuTitle, Group: 1, Name: "Map to the standard body afresh",
			Enabled: func() bool { return ready() && len(s.settings().Map) > 0 },
			Run:     func() error { return s.edit("Map afresh", func(e rigging.Editor) { e.Map = nil }) }},
		toggle("bones", "Show bones", &s.bench.Bones),
		toggle("cylinders", "Show bounding cylinders", &s.cylinders),
		toggle("weights", "Show and paint weights", &s.weights),
		toggle("ruler", "Show a 1.8 m figure", &s.bench.Ruler),
		toggle("carry", "Move children with their joint", &s.carry),
	}
	for _, list := range lists {
		commands = append(commands, core.Command{ID: "fitting." + list.key, Menu: menuTitle, Group: 2, Name: "Add " + list.one, Enabled: ready,
			Run: func() error { return s.addFitting(list) }})
	}
	return commands
}

func (s *shop) settings() *document.ModelSettings {
	given, _ := s.Snapshot().Settings(s.Subject())
	return given
}

// menu is the context menu of the selection.
func (s *shop) menu() []ui.MenuItem {
	if s.Selection().Kind == core.Joint {
		return workspace.Menu(s.Core, slices.Concat([]string{"joint.add", "joint.mirror", "fitting.chains", "fitting.sockets", ""}, workspace.ThingCommands)...)
	}
	return workspace.Menu(s.Core, slices.Concat([]string{"joint.add", "skeleton.standard", "skeleton.bind", "skeleton.limits", ""}, workspace.ThingCommands)...)
}

func (s *shop) addStandard() error {
	return s.Edit("Add a skeleton to "+s.Subject(), func(ch *document.Change) error {
		return s.rigged(ch, func(e rigging.Editor) error { return e.AddStandard(s.bench.Asset().Hidden) })
	})
}

func (s *shop) bindAll() error {
	return s.edit("Bind "+s.Subject(), func(e rigging.Editor) { e.Bind = append(e.Bind, unbound(s.bench.Asset())...) })
}

func (s *shop) limitAll() error {
	a := s.bench.Asset()
	limits := rigging.HumanLimits(a.Body)
	return s.edit("Limit the joints of "+a.Name, func(e rigging.Editor) {
		for _, joint := range slices.Sorted(maps.Keys(limits)) {
			e.SetLimit(a.Model.Skeleton.Names[joint], limits[joint])
		}
	})
}
