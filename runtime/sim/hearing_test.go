package sim_test

import "testing"

func TestACharactersOwnHearingWinsOverEarshot(t *testing.T) {
	for _, first := range []string{"", "world.earshot = 30; ", "world.earshot = 1; "} {
		deaf, keen := human("deaf", vec{0, 0, 3}, listener), human("keen", vec{0, 0, -14}, listener)
		deaf.Hearing, keen.Hearing = new(2.0), new(15.0)
		r := play(t, sceneOf(human("ann", vec{}, first+`say(all, news(1), "One.")`), deaf, keen), 6)
		if got := r.spoken(); got != "ann: One.|keen: 1 ann true" {
			t.Errorf("%q gives %s", first, got)
		}
	}
}

func TestAMeaningThatIsInWordsAlreadyIsSaidAsItIs(t *testing.T) {
	play(t, sceneOf(human("actor", vec{}, `log(wording("It is, for now (and later)."), wording(all_done))`)), 1).expect(t, "It is, for now (and later). all done")
}
