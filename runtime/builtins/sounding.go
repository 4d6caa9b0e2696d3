package builtins

import (
	"troupe/runtime/link"
	"troupe/runtime/script"
)

var sounding = []Builtin{{
	Signature: signature(script.Action, "sound", "Plays a sound from where it is, and ends when that does. Others hear it as a noise of the same name. Its volume is from 0 to 2, and 1 if none is given.",
		param("name", script.SoundName), optional("volume", script.Number)),
	Act: func(_ Mind, call script.Call) (link.Motion, link.Status, error) {
		motion := link.Motion{Motor: link.Sound, Named: call.Args[0].Text(), Distance: 1}
		if len(call.Args) > 1 { // it is often worked out from a mood, which may overshoot
			motion.Distance = max(0, min(call.Args[1].Number(), 2))
		}
		return motion, "", nil
	},
}}
