package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/link"
	"troupe/runtime/scene"
)

// company is how near, in metres, characters must be to turn to a line that is not said to them.
const company = 4

// converse turns a speaker who has just begun a line, and those who hear it, to each other.
func (s *Sim) converse(speaker *actor) {
	to, ticks, begun := speaker.voice.Begun()
	things := s.world.Things
	if !begun || speaker.body == nil || things[speaker.entity].Kind != scene.Character {
		return
	}
	head := func(entity int) mgl64.Vec3 {
		return things[entity].Position.Add(mgl64.Vec3{0, 0.9 * things[entity].Height(), 0})
	}
	nearest, least := to, float64(company)
	for _, i := range s.listeners(speaker.entity) {
		hearer := &s.actors[i]
		apart := things[hearer.entity].Position.Sub(things[speaker.entity].Position).Len()
		if hearer == speaker || hearer.body == nil || hearer.entity != to && apart > company || things[hearer.entity].Kind != scene.Character ||
			s.world.Unseen(hearer.entity) || !s.carries(speaker.entity, hearer.entity) || !s.world.Clear(head(speaker.entity), head(hearer.entity), speaker.entity) {
			continue
		}
		if to < 0 && apart < least {
			nearest, least = hearer.entity, apart
		}
		// The user turns the avatar's head.
		if things[hearer.entity].Name.Text() != s.world.Scene.Avatar && !s.world.Unseen(speaker.entity) {
			hearer.body.Attend(speaker.entity, ticks, hearer.entity == to || to == link.Everyone)
		}
	}
	if nearest >= 0 && nearest != speaker.entity && nearest != s.world.Cast.World() {
		speaker.body.Attend(nearest, ticks, to >= 0)
	}
}
