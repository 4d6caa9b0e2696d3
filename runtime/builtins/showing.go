package builtins

import (
	"troupe/runtime/link"
	"troupe/runtime/script"
)

var showing = []Builtin{
	shown("play", "Plays a clip once. While the character walks, the clip has only the body parts that it claims.", param("clip", script.ClipName), link.Play),
	{
		Signature: signature(script.Action, "express", "Changes to a face, such as happy or neutral, and keeps it. Its strength is from 0 to 1, and 1 if none is given.",
			param("face", script.FaceName), optional("strength", script.Number)),
		Act: func(_ Mind, call script.Call) (link.Motion, link.Status, error) {
			motion := link.Motion{Motor: link.Express, Named: call.Args[0].Text(), Distance: 1}
			if len(call.Args) > 1 { // it is often worked out from a mood, which may overshoot
				motion.Distance = max(0, min(call.Args[1].Number(), 1))
			}
			return motion, "", nil
		},
	},
	{
		Signature: signature(script.Action, "express", "Lets go of that face, so that the style's own shows again."),
		Act: func(Mind, script.Call) (link.Motion, link.Status, error) {
			return link.Motion{Motor: link.Express}, "", nil
		},
	},
	shown("style", "Changes the manner of standing and moving: plain, proud, angry, meek, sulking or one of the character's own.", param("name", script.StyleName), link.Style),
}

func shown(name, help string, what script.Param, motor link.Motor) Builtin {
	return Builtin{
		Signature: signature(script.Action, name, help, what),
		Act: func(_ Mind, call script.Call) (link.Motion, link.Status, error) {
			return link.Motion{Motor: motor, Named: call.Args[0].Text()}, "", nil
		},
	}
}
