package program

import (
	"slices"
	"strings"

	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/mind"
	"troupe/runtime/scene"
	"troupe/runtime/script"
)

var mentionNouns = map[script.Type]string{script.ClipName: "clip", script.FaceName: "face", script.StyleName: "style", script.ModeName: "mode"}

// user is an entity that has a kit. The world has no entity.
type user struct {
	name   string
	entity *scene.Entity
}

// offers reports whether a user has what is mentioned, and lists what it has of that sort if not.
func (u user) offers(graph *mind.Graph, m script.Mention) (has bool, names []string) {
	if m.Type == script.ModeName {
		return graph.Find(m.Name) != nil, graph.Names(nil)
	}
	if u.entity == nil || u.entity.Look == nil { // it has no body, or a model that has been reported
		return true, nil
	}
	switch look := u.entity.Look; m.Type {
	case script.ClipName:
		for _, clip := range look.Clips {
			names = append(names, clip.Name)
		}
		return look.FindClip(m.Name) >= 0, names
	case script.FaceName:
		for _, face := range look.Model.Rig.Faces {
			names = append(names, face.Name)
		}
	default:
		for _, style := range look.Styles {
			names = append(names, style.Name)
		}
	}
	return slices.Contains(names, m.Name), names
}

// checkMentions reports each clip, face, style or mode that none of those who have its line has. A script that
// several share may well name what only some of them have, and a library's may name what nobody here does.
func (c *compiler) checkMentions(s *scene.Scene) {
	type lack struct {
		who   string
		names []string
	}
	met, lacks, order := map[script.Mention]bool{}, map[script.Mention]lack{}, []script.Mention{}
	for _, k := range c.order {
		for _, m := range k.unit.Mentions() {
			if c.checkOfScene(s, m) {
				continue
			}
			for i := 0; i < len(k.users) && !met[m]; i++ {
				has, names := k.users[i].offers(k.graph, m)
				if _, noted := lacks[m]; !has && !noted {
					lacks[m], order = lack{k.users[i].name, names}, append(order, m)
				}
				met[m] = has
			}
		}
	}
	for _, m := range order {
		if l, noun := lacks[m], mentionNouns[m.Type]; !met[m] && !strings.HasPrefix(m.Place.File, scene.LibraryFolder) {
			remedy := "it has no " + noun + "s at all"
			if len(l.names) > 0 {
				remedy = "it has " + strings.Join(l.names[:min(len(l.names), 12)], ", ")
			}
			c.problems.Add(diag.Errorf(m.Place, "%s has no %s named %s", l.who, noun, m.Name).Suggest(diag.DidYouMean(m.Name, l.names, remedy)))
		}
	}
}

// checkSteps is checkMentions for the steps of interactions. Any character may follow those, or none, so what they
// all lack is only a warning.
func (c *compiler) checkSteps(s *scene.Scene) {
	for _, m := range c.props.Mentions() {
		if strings.HasPrefix(m.Place.File, scene.GalleryFolder) || c.checkOfScene(s, m) {
			continue
		}
		if lacking, names := c.allLack(m); lacking {
			c.problems.Add(diag.Warningf(m.Place, "nobody who could use this has a %s named %s", mentionNouns[m.Type], m.Name).
				Suggest(diag.DidYouMean(m.Name, names, "give a character one of that name")))
		}
	}
}

// allLack reports whether there are characters with minds and none has what is mentioned, and lists what they have of that sort.
func (c *compiler) allLack(m script.Mention) (lacking bool, names []string) {
	for _, k := range c.order {
		for _, u := range k.users {
			if u.entity == nil || u.entity.Kind != scene.Character {
				continue
			}
			has, others := u.offers(k.graph, m)
			if has {
				return false, nil
			}
			lacking, names = true, append(names, others...)
		}
	}
	slices.Sort(names)
	return lacking, slices.Compact(names)
}

// checkOfScene checks a mention of what the scene or the project has, and reports whether it was one.
func (c *compiler) checkOfScene(s *scene.Scene, m script.Mention) bool {
	switch {
	case m.Type == script.CameraName:
		c.checkCamera(s, m)
	case m.Type >= script.PatternName:
		c.checkStock(s, m)
	default:
		return false
	}
	return true
}

// checkParameters reports those of a graph, and of the graphs within it, for which a user has no attribute.
func (c *compiler) checkParameters(graph *scene.Graph, name string, attributes []scene.Attribute, at diag.Place) {
	if graph == nil {
		return
	}
	for _, p := range graph.Parameters {
		if !slices.ContainsFunc(attributes, func(a scene.Attribute) bool { return a.Name == p }) {
			c.problems.Add(diag.Errorf(at, "the graph %s has the parameter %s, which %s does not set", graph.Name, p, name).
				Suggest("give it an attribute of that name"))
		}
	}
	for _, mode := range graph.Modes {
		c.checkParameters(mode.Graph, name, attributes, at)
	}
}

// checkCamera reports a cut to a camera that the scene does not have.
func (c *compiler) checkCamera(s *scene.Scene, m script.Mention) {
	if names := s.Cameras(); !slices.Contains(names, m.Name) && !c.entities[m.Name+script.Numbered] && (s.Find(m.Name) >= 0 || !c.entities[m.Name]) &&
		!strings.HasPrefix(m.Place.File, scene.LibraryFolder) {
		c.problems.Add(diag.Errorf(m.Place, "the scene has no camera named %s", m.Name).
			Suggest(diag.DidYouMean(m.Name, names, "name an entity that has prop: camera, or one of "+strings.Join(scene.CameraWords, ", "))))
	}
}

// checkStock reports a mention of something to spawn, or of a picture or sound, that the scene does not have.
func (c *compiler) checkStock(s *scene.Scene, m script.Mention) {
	if strings.HasPrefix(m.Place.File, scene.LibraryFolder) {
		return
	}
	if m.Type == script.SceneName {
		c.checkScene(s, m)
		return
	}
	var names []string
	if m.Type == script.SoundName {
		if s.FindSound(m.Name) < 0 {
			c.problems.Add(s.NoSuchSound(m.Name, m.Place))
		}
	} else if m.Type == script.PictureName {
		for _, picture := range s.Pictures {
			names = append(names, picture.Name)
		}
		if m.Name != builtins.Undone && !slices.Contains(names, m.Name) {
			c.problems.Add(diag.Errorf(m.Place, "the project has no picture named %s", m.Name).Suggest(diag.DidYouMean(m.Name, names, "import a PNG or JPEG file of that name")))
		}
	} else if _, found := s.FindOrigin(m.Name); !found && (!c.entities[m.Name] || m.Name == "world") {
		for i := range s.Entities {
			names = append(names, s.Entities[i].Name)
		}
		c.problems.Add(diag.Errorf(m.Place, "there is no entity, template or model named %s to spawn", m.Name).
			Suggest(diag.DidYouMean(m.Name, append(names, s.Stock...), "name one of the scene's entities, a template, or a prop of the gallery")))
	}
}

func (c *compiler) checkScene(s *scene.Scene, m script.Mention) {
	if m.Name != s.Name && !slices.Contains(s.Scenes, m.Name) {
		c.problems.Add(diag.Errorf(m.Place, "the project has no scene named %s", m.Name).
			Suggest(diag.DidYouMean(m.Name, s.Scenes, "it has "+strings.Join(s.Scenes, ", "))))
	}
}
