package bvh

import (
	"slices"
	"strconv"
	"strings"

	"troupe/formats/limit"
	"troupe/runtime/anim"
)

// channel is one column of the motion.
type channel struct {
	property anim.Property
	axis     int
}

var properties = map[string]anim.Property{"position": anim.Translation, "rotation": anim.Rotation, "scale": anim.Scale}

// readHierarchy reads up to and including the word MOTION, if there is one.
//
//	hierarchy = "HIERARCHY" { "ROOT" name body }
//	body      = "{" { "OFFSET" x y z | "CHANNELS" count { channel } | "JOINT" name body | "End" "Site" body } "}"
func (r *reader) readHierarchy() error {
	if word := r.word(); !strings.EqualFold(word, "HIERARCHY") {
		return r.unexpected(word, "HIERARCHY, the first word of a BVH file,")
	}
	s, open := &r.model.Skeleton, -1
	for {
		var err error
		word := r.word()
		switch key := strings.ToUpper(word); {
		case key == "ROOT" || key == "JOINT" || (key == "END" || key == "ENDSITE") && open >= 0:
			err = r.openJoint(open, key[0] == 'E')
			open = len(r.joints) - 1
		case open < 0 && len(r.joints) == 0:
			return r.unexpected(word, "ROOT")
		case open < 0 && (key == "" || strings.TrimSuffix(key, ":") == "MOTION"):
			return nil
		case open < 0:
			return r.unexpected(word, "MOTION")
		case key == "}":
			open = s.Parents[open]
		case key == "OFFSET":
			for axis := 0; axis < 3 && err == nil; axis++ {
				s.Rest[open].Translation[axis], err = r.number(r.word())
			}
		case key == "CHANNELS":
			err = r.readChannels(&r.joints[open])
		default:
			return r.unexpected(word, "OFFSET, CHANNELS, JOINT, End Site or }")
		}
		if err != nil {
			return err
		}
	}
}

// openJoint reads a name, which may hold spaces, and the brace after it.
func (r *reader) openJoint(parent int, end bool) error {
	if len(r.joints) >= limit.BVHJoints {
		return r.fault("the skeleton has more than %d joints", limit.BVHJoints)
	}
	length := slices.Index(r.words, "{")
	if length < 0 {
		length = len(r.words)
	}
	name := strings.Trim(strings.Join(r.words[:length], " "), `"`)
	r.words = r.words[length:]
	if word := r.word(); word != "{" {
		return r.unexpected(word, "{")
	}
	s := &r.model.Skeleton
	s.Names, s.Parents, s.Rest = append(s.Names, name), append(s.Parents, parent), append(s.Rest, anim.Identity())
	r.joints = append(r.joints, joint{end: end})
	return nil
}

func (r *reader) readChannels(j *joint) error {
	word := r.word()
	count, err := strconv.Atoi(word)
	if err != nil || count < 0 || count > 9 {
		return r.unexpected(word, "a count of channels, from 0 to 9,")
	}
	if len(j.channels) > 0 {
		return r.fault("this joint has its CHANNELS already")
	}
	j.first = r.channels
	for range count {
		word := r.word()
		lower := strings.ToLower(word)
		property, known := properties[lower[min(1, len(lower)):]]
		if !known || lower[0] < 'x' || lower[0] > 'z' {
			return r.unexpected(word, "a channel such as Xposition or Zrotation")
		}
		j.channels = append(j.channels, channel{property, int(lower[0] - 'x')})
	}
	r.channels += count
	return nil
}
