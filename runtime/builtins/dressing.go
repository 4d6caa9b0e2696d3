package builtins

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/model"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

var (
	either    = param("what", script.Text)
	modelPart = param("part", script.Text)
	colour    = param("colour", script.Anything)
	picture   = param("picture", script.PictureName)
)

var dressing = []Builtin{
	dressed(link.Hide, "hide", "Hides a part of its own model, or else a whole entity, which then nobody sees or is blinded by. It is as solid as before.", either),
	dressed(link.Hide, "hide", "Hides a part of a thing's model.", thing, modelPart),
	dressed(link.Reveal, "reveal", "Shows again a part of its own model, or else a whole entity.", either),
	dressed(link.Reveal, "reveal", "Shows a part of a thing's model, even one that starts out hidden.", thing, modelPart),
	dressed(link.Tint, "tint", `Colours a part of its own model, or else a whole entity: with a word such as red, with "#3a7bd5", or with red, green and blue from 0 to 1. none undoes it.`, either, colour),
	dressed(link.Tint, "tint", "Colours a part of a thing's model.", thing, modelPart, colour),
	dressed(link.Texture, "texture", "Covers a part of its own model, or else a whole entity, with one of the project's pictures. none undoes it.", either, picture),
	dressed(link.Texture, "texture", "Covers a part of a thing's model with a picture.", thing, modelPart, picture),
}

// Undone is the colour or picture that puts a thing's own back.
const Undone = "none"

func dressed(deed link.Deed, name, help string, params ...script.Param) Builtin {
	return instant(signature(script.Command, name, help, params...), func(m Mind, call script.Call) (e link.Effect, err error) {
		switch first := call.Args[0]; {
		case params[0] == thing:
			e, err = done(m, deed, first)
			e.Named = call.Args[1].Text()
		case first.Equal(m.Self()) || m.Self().Equal(worldName):
			e, err = done(m, deed, first)
		default:
			e, err = done(m, deed, m.Self())
			e.Named, e.Either = first.Text(), true
		}
		last := call.Args[len(call.Args)-1]
		if e.Keep = last.Equal(value.Text(Undone)); err != nil || e.Keep {
			return e, err
		} else if deed == link.Tint {
			e.Colour, err = linear(last)
		}
		e.Like = last.Text()
		return e, err
	})
}

var colourWords = map[string]string{
	"black": "#202024", "grey": "#8c8c90", "gray": "#8c8c90", "white": "#ffffff", "red": "#e04438", "orange": "#f08c28", "yellow": "#f5d53c",
	"green": "#4cb050", "cyan": "#40c8d8", "blue": "#3a7bd5", "purple": "#9058c8", "pink": "#f590b8", "brown": "#8a5a34",
}

// linear reads a colour, which is given in sRGB.
func linear(v value.Value) (mgl64.Vec3, error) {
	var rgb mgl64.Vec3
	text := v.Text()
	if hex, named := colourWords[text]; named {
		text = hex
	}
	switch {
	case v.Kind() == value.VectorKind:
		rgb = v.Vector()
	case len(text) == 7 && text[0] == '#':
		if n, err := strconv.ParseUint(text[1:], 16, 24); err == nil {
			rgb = mgl64.Vec3{float64(n >> 16), float64(n >> 8 & 255), float64(n & 255)}.Mul(1.0 / 255)
			break
		}
		fallthrough
	default:
		return rgb, fmt.Errorf("%s is no colour; %s", v, diag.DidYouMean(text, slices.Collect(maps.Keys(colourWords)), `write red, "#3a7bd5" or (1, 0.5, 0)`))
	}
	for i, level := range rgb {
		if level < 0 || level > 1 {
			return rgb, fmt.Errorf("red, green and blue run from 0 to 1, so %s is no colour", v)
		}
		rgb[i] = model.Linear(level)
	}
	return rgb, nil
}
