package projects_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"troupe/projects/internal/trial"
)

const (
	office = `{name: desk, prop: desk}
- {name: computer, prop: computer, position: [-0.15, 0.75, 0.12]}`
	officeChair = "{name: chair, prop: chair, position: [-0.2, 0, 0.75], facing: 180}"
)

// forEachBody plays a project with the human, the dog and the Knight as its actor.
func forEachBody(t *testing.T, files trial.Files, check func(t *testing.T, files trial.Files)) {
	for _, body := range []string{"human", "dog", "Knight"} {
		t.Run(body, func(t *testing.T) {
			own := trial.Files{}
			for path, text := range files {
				own[path] = strings.Replace(text, "name: actor, character: human", "name: actor, character: "+body, 1)
			}
			if body == "Knight" {
				data, err := os.ReadFile("../../shared/corpus/gltf/kaykit-adventurers/Knight.glb")
				if err != nil {
					t.Skip("needs the corpus")
				}
				own["assets/Knight.glb"] = string(data)
			}
			check(t, own)
		})
	}
}

func TestALockedDoorAndItsKeyNeedNoPlan(t *testing.T) {
	const script = "task main() { achieve inside(self, room); log(inside(self, room)) }"
	trial.Play(t, furnished(script, room), 8).Expect("true")
	forEachBody(t, furnished(script, room, partition("door", 0, "locked: true"), "{name: key, prop: key, position: [3, 0, 3]}"), func(t *testing.T, files trial.Files) {
		if r := trial.Play(t, files, 30).Expect("true"); !strings.Contains(r.Texts("plan"), "pick_up(key); use(door, unlock)") {
			t.Error(r.Texts("plan"))
		}
	})
}

func TestEachDoorTakesItsOwnKey(t *testing.T) {
	trial.Play(t, furnished("task main() { achieve inside(self, room); log(holds(wrong)) }", room,
		partition("a", 2, "locked: true, key: red"), partition("b", -0.5, "locked: true, key: green"), partition("c", -3, "locked: true, key: blue"),
		"{name: wrong, prop: key, position: [1, 0, 3]}", "{name: red, prop: key, position: [3, 0, 4]}",
		"{name: green, prop: key, position: [3, 0, 0.7]}", "{name: third, class: blue, prop: key, position: [-3, 0, -1.7]}"), 70).Expect("false")
}

func TestTheGallerysInteractions(t *testing.T) {
	for name, c := range map[string]struct{ entities, script, log string }{
		"door": {partition("it", 0, "open: true") + "\n- {name: key, prop: key, position: [1, 0, 2]}",
			"try { use(it, lock) } or { log(status()) }; take(key); use(it, lock); wait 0.1; log(it.open, it.locked); use(it, unlock); use(it, open); log(it.open)", "unmet|false true|true"},
		"chest": {"{name: it, prop: chest, attributes: {locked: true}}\n- {name: key, prop: key, position: [2, 0, 2]}", "achieve it.open; log(it.locked); use(it, close); log(it.open)", "false|false"},
		"chair": {"{name: it, prop: chair}", "use(it, sit); log(stance(self, sitting))", "true"},
		"bed":   {"{name: it, prop: bed}", "use(it, sleep, 2); log(stance(self, lying))", "true"},
		"lamp":  {"{name: it, prop: lamp}", "use(it, switch_off); log(it.lit); achieve it.lit; log(it.lit)", "false|true"},
		"lift":  {storeys, "lift.floor = 1; wait 5; use(lift, call); log(lift.floor); use(lift, ride, 1); log(floor_by(lift))", "0|1"},
		"gramophone": {"{name: table, prop: table}\n- {name: it, prop: gramophone, position: [0.3, 0.75, 0.15]}",
			"use(it, play); log(it.playing, it.winding); use(it, stop); log(it.playing)", "true false|false"},
		"bottle":   {"{name: it, prop: bottle}", "use(it, drink); log(it.liquid); use(it, drink, 1); try { use(it, drink) } or { log(it.liquid, status()) }", "0.75|0 unmet"},
		"computer": {office, "use(computer, type, 2); log(computer.on, stance(self, standing))", "true true"},
		"shelf": {"{name: it, prop: shelf, size: [1.1, 1.2, 0.34]}\n- {name: book, prop: book, position: [0, 0.64, 0.07]}",
			"use(it, browse, 1); use(it, take_down, book); log(holds(book)); use(it, put_back, book); log(holds(book), round(100 * position(book).y))", "true|false 64"},
	} {
		t.Run(name, func(t *testing.T) {
			forEachBody(t, furnished("task main() { "+c.script+" }", c.entities), func(t *testing.T, files trial.Files) {
				r := trial.Play(t, files, 0)
				for len(r.Of("goal")) < 2 && r.Time() < 60 {
					r.Until(r.Time() + 1)
				}
				if r.Expect(c.log); t.Failed() {
					for _, e := range r.Of("action") {
						t.Log(e.Time, e.Text, e.Status)
					}
				}
			})
		})
	}
}

func TestATypistTakesTheChair(t *testing.T) {
	files := furnished("task main() { use(computer, type, 2); log(computer.on, stance(self, sitting)) }", office, officeChair)
	trial.Play(t, files, 14).Expect("true true")
	sameAcrossSnapshots(t, files, 10)
}

func TestAUseEndsWhenItsPropOrItsUserIsRemoved(t *testing.T) {
	const script = "task main() { try { use(bell, ring) } or { log(status()) } }\ntask second() { wait 0.5; remove(%s); wait 0.3; use(bell, ring) }"
	trial.Play(t, furnished(fmt.Sprintf(script, "bell"), bell, other), 4).Expect("actor begins|actor leaves|vanished")
	trial.Play(t, furnished(fmt.Sprintf(script, "actor"), bell, other), 4).Expect("actor begins|other begins|other ends|other leaves")
}

func TestTheManualsSmartObjects(t *testing.T) {
	page, err := os.ReadFile("../docs/smart-objects.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, found := range regexp.MustCompile("(?s)```act\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		trial.Play(t, furnished(found[1], partition("door", 0, "locked: true"), strings.Replace(room, "room", "vault", 1),
			"{name: key, prop: key, position: [2, 0, 2]}", "{name: lamp, prop: lamp, position: [-1, 0, 2]}"), 30).Expect(trial.Promised(found[1]))
	}
	files := furnished("task main() { achieve trough.water == 0; log(trough.water) }", "{name: trough, prop: trough}")
	files["models/trough.yaml"] = regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(string(page))[1]
	if r := trial.Play(t, files, 10).Expect("0"); moved(r, "trough")[0] != 0 {
		t.Error("the water has not sunk")
	}
}

func TestASpawnedPropCanBeUsed(t *testing.T) {
	r := trial.Play(t, furnished("task main() { spawn(lamp, (1, 0, 1), torch); use(torch, switch_off); log(torch.lit) }", "{name: far, prop: marker}"), 8).Expect("false")
	if moved(r, "torch")[0] != 0 {
		t.Error("its shade still glows")
	}
}
