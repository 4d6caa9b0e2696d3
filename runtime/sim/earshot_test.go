package sim_test

import (
	"fmt"
	"testing"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/runtime/value"
)

// With many sounds in one tick, hearers are found by their squares of ground.
func TestInAChatteringCrowdEachHearsExactlyThoseInRange(t *testing.T) {
	const script = "rule r when hears(?sound, ?_, ?who) and is(?who, human) { log(?sound, ?who) }\ntask main() { %s; wait 2 }"
	random := value.NewRandom(1, "chatter")
	var people []scene.Entity
	for i := range 150 {
		person := human(fmt.Sprint("p", i), vec{random.Between(-70, 70), 0, random.Between(-70, 70)}, fmt.Sprintf(script, []string{"noise(clap, 7)", `say("Hi.")`}[i%2]))
		if i%10 < 2 {
			person.Hearing = new(random.Between(2, 22))
		}
		people = append(people, person)
	}
	square := sceneOf(people...)
	square.Floor = [2]float64{150, 150}
	heard := map[string]bool{}
	for run := sim.New(compile(t, square), 1); run.Tick() < 10; {
		for _, e := range run.Step() {
			heard[e.Who+" "+e.Text] = true
		}
	}
	for _, hearer := range people {
		for i, source := range people {
			reach := []float64{7, 10}[i%2]
			if hearer.Hearing != nil {
				reach *= *hearer.Hearing / sim.Earshot
			}
			line := hearer.Name + []string{" clap ", " speech "}[i%2] + source.Name
			if apart := hearer.Position.Sub(source.Position).Len(); heard[line] != (apart > 0 && apart <= reach) {
				t.Errorf("%s: %v, at %.1f m of %.1f", line, heard[line], apart, reach)
			}
		}
	}
}
