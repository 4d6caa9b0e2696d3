package projects_test

import (
	"testing"

	"troupe/projects/internal/trial"
)

func TestEachStandGivesWhatItSells(t *testing.T) {
	const script = "task main() { use(it, browse); use(it, pick); use(it, pick); for holds(?thing) { log(?thing) } }"
	for stand, want := range map[string]string{
		"fruit_stand": "apple_1|apple_2", "bread_stand": "loaf_1|loaf_2", "groceries": "jar_1|jar_2",
		"fruit_stand, facing: 90, attributes: {sells: carrot}": "carrot_1|carrot_2",
	} {
		trial.Play(t, furnished(script, "{name: it, prop: "+stand+"}"), 20).Expect(want)
	}
}

func TestAPickThatFailsLeavesNothingBehind(t *testing.T) {
	const script = "task main() { use(it, pick); use(it, pick); try { use(it, pick) } or { log(status()) }; wait 1; log(count(is(?_, apple))) }"
	trial.Play(t, furnished(script, "{name: it, prop: fruit_stand}"), 20).Expect("busy|2")
}

func TestATillCountsItsTakingsAndShuts(t *testing.T) {
	const script = "task main() { use(till, ring_up, 3); use(till, ring_up); wait 0.2; log(till.takings, till.open) }"
	trial.Play(t, furnished(script, "{name: counter, prop: counter}", "{name: till, prop: till, position: [0, 1.05, 0.1]}"), 15).Expect("4 false")
}

func TestADogTakesSausagesFromABasket(t *testing.T) {
	files := furnished(`task main() { put(sausages, basket); walk_to((4, 0, 4)); log(on(sausages, basket)); send(rex, go) }
task steal() { wait until go; take(sausages); walk_to((-4, 0, 4), 3); log(holds(sausages), near(sausages, self)) }`,
		"{name: basket, prop: basket}", "{name: sausages, prop: sausages, position: [1, 0, 2]}",
		"{name: rex, character: dog, position: [-3, 0, 0], facing: 90, scripts: [main], goals: [perform steal()]}")
	trial.Play(t, files, 30).Expect("true|true true")
}
