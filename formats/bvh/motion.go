package bvh

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/reading"
	"troupe/formats/limit"
	"troupe/runtime/anim"
)

var (
	framesLine = regexp.MustCompile(`(?i)^frames\s*:?\s*(\d+)\s*(.*)$`)
	timeLine   = regexp.MustCompile(`(?i)^frame\s*time\s*:?\s*(\S+)$`)
)

// readMotion reads what follows the word MOTION.
//
//	motion = "Frames:" count "Frame Time:" seconds { one number for each channel }
func (r *reader) readMotion() error {
	line := strings.Join(r.words, " ")
	if line == "" {
		if line = r.nextLine(); line == "" {
			r.warnings.Add(r.place(), "", "the file has a skeleton but no motion")
			return nil
		}
	}
	found, countAt := framesLine.FindStringSubmatch(line), r.place()
	if found == nil {
		return r.unexpected(line, "Frames: and their count")
	}
	stated, _ := strconv.Atoi(found[1]) // one too large to hold is far off, like any other
	if line = found[2]; line == "" {
		line = r.nextLine()
	}
	if found = timeLine.FindStringSubmatch(line); found == nil {
		return r.unexpected(line, "Frame Time: and its seconds")
	}
	step, err := r.number(found[1])
	if err != nil {
		return err
	}
	if (step < 1e-6 || step > 3600) && stated > 1 {
		return r.fault("a frame cannot last %s seconds", reading.Short(found[1])).Suggest("for 30 frames a second, write Frame Time: 0.0333333")
	}
	values, err := r.readValues()
	if err != nil || r.channels == 0 {
		return err
	}
	frames := len(values) / r.channels
	// Exporters miscount by a frame or two, as with a rest pose put first. More than that is a damaged file.
	switch off := max(stated-frames, frames-stated); {
	case off > max(2, frames/100), frames == 0 && stated > 0:
		fault := r.fault("the file should have %d frames, but it has %d", stated, frames)
		fault.Place = countAt
		return fault.Suggest("copy it again if it was cut off, or else write Frames: " + strconv.Itoa(frames))
	case off > 0:
		r.warnings.Add(countAt, "", "the file should have %d frames, but it has %d, which are all read", stated, frames)
	}
	if frames > 0 {
		r.model.Clips = []anim.Clip{r.clip(values, frames, max(step, 1e-6))}
	}
	return nil
}

// readValues returns whole frames. Each starts a line, and may be wrapped over several.
func (r *reader) readValues() ([]float32, error) {
	var values []float32
	begun, began := 0, r.place() // the values of the frame so far, and where it starts
	for line := r.nextLine(); line != ""; line = r.nextLine() {
		if begun == 0 {
			began = r.place()
		}
		before := begun
		for word := range strings.FieldsSeq(line) {
			v, err := r.number(word)
			if err != nil && strings.TrimSpace(r.rest) == "" && strings.HasSuffix(line, word) && len(values) >= r.channels && begun < r.channels {
				break // cut off inside a number
			} else if err != nil {
				return nil, err
			}
			if values, begun = append(values, v), begun+1; len(values) > limit.TextNumbers {
				return nil, r.fault("the motion has more than %d million numbers", limit.TextNumbers/1_000_000).Suggest("cut it into shorter takes")
			}
		}
		if begun > r.channels {
			if before > 0 {
				begun = before
			}
			fault := r.fault("this frame has %d values, but the joints have %d channels", begun, r.channels)
			fault.Place = began
			return nil, fault
		}
		begun %= max(r.channels, 1)
	}
	if begun > 0 {
		r.warnings.Add(began, "", "the last frame is cut off, and is left out")
	}
	return values[:len(values)-begun], nil
}

func (r *reader) clip(values []float32, frames int, step float32) anim.Clip {
	times := make([]float32, frames)
	for i := range times {
		times[i] = float32(float64(i) * float64(step))
	}
	clip := anim.Clip{Name: reading.Stem(r.name), Duration: times[frames-1]}
	for index, j := range r.joints {
		for _, property := range []anim.Property{anim.Translation, anim.Rotation, anim.Scale} {
			if !slices.ContainsFunc(j.channels, func(c channel) bool { return c.property == property }) {
				continue
			}
			track := anim.Track{Target: index, Property: property, Times: times, Values: make([]float32, 0, 4*frames)}
			for frame := range slices.Chunk(values, r.channels) {
				track.Values = j.key(track.Values, property, r.model.Skeleton.Rest[index], frame[j.first:])
			}
			clip.Tracks = append(clip.Tracks, track)
		}
	}
	return clip
}

// key appends one frame's value of a property. A position replaces the OFFSET; rotations compose in the order listed.
func (j *joint) key(keys []float32, property anim.Property, rest anim.Transform, values []float32) []float32 {
	for i, c := range j.channels {
		switch {
		case c.property != property:
		case property == anim.Translation:
			rest.Translation[c.axis] = values[i]
		case property == anim.Scale:
			rest.Scale[c.axis] = values[i]
		default:
			var axis mgl32.Vec3
			axis[c.axis] = 1
			rest.Rotation = rest.Rotation.Mul(mgl32.QuatRotate(mgl32.DegToRad(values[i]), axis))
		}
	}
	switch property {
	case anim.Translation:
		return append(keys, rest.Translation[:]...)
	case anim.Scale:
		return append(keys, rest.Scale[:]...)
	}
	q := rest.Rotation.V.Vec4(rest.Rotation.W)
	// Of a rotation's two signs, the one nearer the key before keeps its curves whole.
	if len(keys) > 0 && q.Dot(mgl32.Vec4(keys[len(keys)-4:])) < 0 {
		q = q.Mul(-1)
	}
	return append(keys, q[:]...)
}
