package compile

import (
	"fmt"
	"strings"

	"troupe/projects/document"
	"troupe/runtime/scene"
)

func (b *builder) expectations(sc *scene.Scene, sources []document.Expectation) (all []scene.Expectation) {
	for _, source := range sources {
		e, given := scene.Expectation{Who: -1, Within: document.Or(source.Within, 0)}, 0
		for i, demand := range [...]scene.Demand{scene.Eventually, scene.Never, scene.AtEnd} {
			if condition := [...]string{source.Eventually, source.Never, source.AtEnd}[i]; strings.TrimSpace(condition) != "" {
				e.Demand, e.Condition, given = demand, source.Origin.Key(string(demand)).Text(condition), given+1
			}
		}
		if source.Who != "" && source.Who != "world" {
			if e.Who = sc.Find(source.Who); e.Who < 0 {
				b.fault(source.Origin.Key("who"), fmt.Sprintf("there is no entity named %q", source.Who), "name a character, or remove who to judge by the true world")
				continue
			}
		}
		if given != 1 {
			b.lacks(source.Origin, "", "an expectation needs just one of eventually, never and at_end", `write it like {eventually: "near(guard, gate)"}`)
			continue
		}
		all = append(all, e)
	}
	return all
}
