package assets

import (
	"crypto/sha256"
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/projects/gallery/cast"
	"troupe/projects/keys"
	"troupe/projects/rigging"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/retarget"
	"troupe/runtime/scene"
)

// A model goes through stages, each of which depends on the one before and on some of its settings. Each is kept
// until one of those changes, so that dragging a limit does not bind a skin again.

// base is a model as it came: from a file, or from the builder.
type base struct {
	model    *model.Model // nil if it could not be read
	problems diag.List
	design   *document.Design // nil for a file
	keyed    []cast.Keyed     // the gallery's clips, made for it
	gaits    func() [3]int    // its own idle, walk and run, by their names
	baked    memo[*keys.Clip, *anim.Clip]
}

// shaped is a base with its joints and skin edited.
type shaped struct {
	*rigging.Shaped
	problems diag.List
}

// figure is a shaped model that knows which way it stands, its standard body and its faces: all that clips depend on.
type figure struct {
	*shaped
	base     *base
	model    *model.Model
	body     *retarget.Body // nil unless it is two-legged
	arms     *float64       // as in its settings
	problems diag.List

	carried  memo[*anim.Clip, *anim.Clip] // from other figures, or from its base
	alike    memo[*figure, bool]
	measured memo[*anim.Clip, scene.Gait]
}

// stages is what has lately been worked out for one model.
type stages struct {
	bases            recent[stageKey[model.Model], *base]
	shapes           recent[stageKey[base], *shaped]
	earlier, painted recent[stageKey[shaped], *shaped]
	figures          recent[stageKey[shaped], *figure]
	rigs             recent[stageKey[figure], *rigged]
	assets           recent[assetKey, *Asset]
}

type stageKey[T any] struct {
	on       *T
	settings string
}

// Has reports whether a name is that of a model: a file, a character made in the builder, or one of the gallery's.
func Has(s *document.Snapshot, name string) bool {
	settings, _ := s.Settings(name)
	return s.Path(document.ModelFile, name) != "" || settings.Build != nil || slices.Contains(cast.Presets(), name)
}

// Names lists a project's own models, imported and built.
func Names(s *document.Snapshot) []string {
	names := s.Names(document.ModelFile)
	for _, name := range s.Names(document.SettingsFile) {
		if Has(s, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// base returns nil for a name that no model has. A project's own model hides the gallery's, so that a larger
// gallery never changes an old project.
func (l *Library) base(s *document.Snapshot, who wearing, settings *document.ModelSettings) *base {
	if file := s.Path(document.ModelFile, who.name); file != "" {
		source := l.load(s, file)
		if source.model == nil {
			return &base{problems: source.problems}
		}
		return l.stagesOf(who).bases.get(stageKey[model.Model]{on: source.model}, func() *base {
			return &base{model: source.model, problems: source.problems,
				gaits: sync.OnceValue(func() (found [3]int) {
					found[0], found[1], found[2] = source.model.GuessGaits()
					return found
				})}
		})
	}
	if !Has(s, who.name) {
		return nil
	}
	design := document.Or(settings.Build, document.Design{Like: who.name})
	if who.colour != "" {
		design = cast.Dressed(design, who.colour)
	}
	return l.stagesOf(who).bases.get(stageKey[model.Model]{settings: fingerprint(design)}, func() *base { return built(design) })
}

func built(design document.Design) *base {
	b := &base{design: &design, keyed: cast.Repertoire(design), gaits: func() [3]int { return [3]int{-1, -1, -1} }}
	b.model, b.problems = cast.Build(design)
	return b
}

func (st *stages) shape(b *base, settings *document.ModelSettings) *shaped {
	type shaping struct {
		Joints  []document.JointEdit
		Bind    []string
		Painted bool
	}
	strokes := settings.Strokes
	out := st.shapes.get(stageKey[base]{b, fingerprint(shaping{settings.Joints, settings.Bind, len(strokes) > 0})}, func() *shaped {
		made, problems := rigging.Shape(b.model, settings)
		return &shaped{made, append(problems, made.Bind(settings)...)}
	})
	if len(strokes) == 0 {
		return out
	}
	paint := func(known *recent[stageKey[shaped], *shaped], on *shaped, strokes []document.Stroke) *shaped {
		return known.get(stageKey[shaped]{on, fingerprint(strokes)}, func() *shaped {
			painted, problems := on.Paint(strokes)
			return &shaped{painted, slices.Concat(on.problems, problems)}
		})
	}
	// The last stroke is the one that is being drawn.
	return paint(&st.painted, paint(&st.earlier, out, strokes[:len(strokes)-1]), strokes[len(strokes)-1:])
}

// figure returns nil, and the reason, for a model that is unknown or cannot be read.
func (l *Library) figure(s *document.Snapshot, who wearing, named diag.Place) (*figure, diag.List) {
	settings, problems := s.Settings(who.name)
	b := l.base(s, who, settings)
	if b == nil {
		built := slices.DeleteFunc(slices.Concat(Names(s), cast.Presets()), func(name string) bool { return s.Path(document.ModelFile, name) != "" })
		return nil, append(problems, s.Unknown(document.ModelFile, who.name, named, built...))
	}
	if problems = slices.Concat(problems, s.Clash(document.ModelFile, who.name), b.problems); b.model == nil {
		return nil, problems
	}
	type standing struct {
		Turn     float64
		Up       string
		Arms     *float64
		Map      []document.Mapping
		Faces    []document.Face
		Pictures [][sha256.Size]byte
	}
	depends := standing{Turn: settings.Turn, Up: settings.Up, Arms: settings.Arms, Map: settings.Map, Faces: settings.Faces}
	for _, face := range settings.Faces {
		depends.Pictures = append(depends.Pictures, s.Sum(s.Path(document.PictureFile, face.Picture)))
	}
	st := l.stagesOf(who)
	shape := st.shape(b, settings)
	f := st.figures.get(stageKey[shaped]{shape, fingerprint(depends)}, func() *figure { return stand(s, b, shape, settings) })
	return f, slices.Concat(problems, shape.problems, f.problems)
}

func stand(s *document.Snapshot, b *base, shape *shaped, settings *document.ModelSettings) *figure {
	m := *shape.Model
	f := &figure{shaped: shape, base: b, model: &m, arms: settings.Arms}
	m.Rig.Map, f.problems = shape.Map(settings)
	f.problems.Add(rigging.Faces(&m, settings.Faces, func(name string) []byte {
		data, _ := Picture(s, name) // every scene reports its problems
		return data
	})...)
	if f.body = retarget.NewBody(&m, m.Rig.Map); f.body != nil && len(m.Parts) > 0 && settings.Turn == 0 {
		// A skeleton shows which way it stands and faces better than its file does.
		m.ZUp, m.Turn = f.body.Axes.Rotate(mgl32.Vec3{0, 0, 1})[1] > 0.9, 0
		ahead := m.Upright().Rotate(f.body.Axes.Conjugate().Rotate(mgl32.Vec3{0, 0, 1}))
		m.Turn = -90 * math.Round(math.Atan2(float64(ahead[0]), float64(ahead[2]))/(math.Pi/2))
	}
	if m.Turn += settings.Turn; settings.Up != "" {
		m.ZUp = settings.Up == "z"
	}
	m.Rig.Parts = shape.BodyParts(m.Rig.Map)
	return f
}

// takes reports whether another figure's clips can play on this one.
func (f *figure) takes(from *figure) bool {
	return from == f || f.body != nil && from.body != nil || f.isLike(from)
}

func (f *figure) isLike(other *figure) bool {
	return f.alike.get(other, func() bool { return retarget.Alike(other.model, f.model) })
}

// carry returns a clip of another figure that this one takes, on its own skeleton.
func (f *figure) carry(clip *anim.Clip, from *figure) *anim.Clip {
	if from == f || clip == nil {
		return clip
	}
	return f.carried.get(clip, func() *anim.Clip {
		// A capture's skeleton may have the same names, but it does not stand on the same spot.
		if f.isLike(from) && (f.body == nil || from.body == nil || len(from.model.Parts) > 0 || from.body.Axes == f.body.Axes && !from.model.ZUp) {
			return retarget.ByName(clip, from.model, f.model)
		}
		// A capture is followed as it is, but the gallery's clips were keyed for slim people and stand in for the model's own.
		spread := 0.0
		if from.base.design != nil && f.base.design == nil {
			spread = f.body.OwnSpread()
		}
		return retarget.Clip(clip, from.body, f.body, document.Or(f.arms, spread))
	})
}

// keyed returns one of its base's keyed clips, on its own skeleton.
func (f *figure) keyed(clip *keys.Clip) *anim.Clip {
	baked := f.base.baked.get(clip, func() *anim.Clip { return clip.Bake(f.base.model) })
	return f.carried.get(baked, func() *anim.Clip { return f.Carry(baked) })
}

func (f *figure) gait(clip *anim.Clip) scene.Gait {
	return f.measured.get(clip, func() scene.Gait {
		gait := scene.Gait{Clip: clip}
		gait.Speed, gait.Drift = f.model.MeasureGait(clip)
		return gait
	})
}

// standard is the gallery's own human, whose clips are lent to imported characters.
var standard = sync.OnceValue(func() *figure {
	b, none := built(document.Design{Like: cast.Presets()[0]}), &document.ModelSettings{}
	return stand(nil, b, new(stages).shape(b, none), none)
})
