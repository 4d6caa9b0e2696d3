package examples_test

import (
	"slices"
	"testing"

	"troupe/runtime/sim"
)

// The script with which the world listens is taken away, so all of this is the work of the six.
func TestTheNewsroomMakesAnArticleAlongItsRoles(t *testing.T) {
	t.Parallel()
	s := stageEdited(t, "newsroom", "office", 7, "scripts: [tally, pace]", "scripts: [pace]")
	holders := map[string][]string{"notes_1": nil, "film_1": nil}
	s.until(480, "the giant marrow is published", func() bool {
		if s.Tick()%15 != 0 {
			return false
		}
		for paper, before := range holders {
			for _, who := range []string{"editor", "journalist", "secretary", "corrector", "graphic_designer", "page_designer"} {
				if s.holds("holds(" + who + ", " + paper + ")") {
					holders[paper] = slices.Compact(append(before, who))
				}
			}
		}
		return len(s.found("editor", sim.KindGoal, "do_job(approve(the giant marrow")) > 0
	})
	for paper, craftsman := range map[string]string{"notes_1": "corrector", "film_1": "graphic_designer"} {
		if want := []string{"editor", "journalist", "secretary", craftsman, "page_designer", "editor"}; !slices.Equal(holders[paper], want) {
			t.Errorf("%s went through the hands of %v", paper, holders[paper])
		}
	}
	t.Run("they greet, ask, hand over and take leave", func(*testing.T) {
		s.inOrder("journalist belief hello(editor)", "editor belief hello_back(journalist)", "journalist belief job_asked(editor, cover(",
			"editor action give", "journalist belief bye(editor)", "journalist say ")
	})
	t.Run("a job is suspended for the editor", func(*testing.T) {
		s.inOrder("graphic_designer belief working_on(illustrate(", "graphic_designer belief job_suspended(illustrate(",
			"graphic_designer goal do_job(sketch(", "graphic_designer belief working_on(illustrate(", "graphic_designer goal do_job(illustrate(")
	})
	if !s.holds("count(is(?it, computer) and ?it.on) == 6 and count(is(?_, paper)) == 4") {
		t.Error("a computer was never used, or the number of papers has changed")
	}
}

func TestWithoutDialogTheSecretaryIsRudeButStillWorks(t *testing.T) {
	t.Parallel()
	s := stageEdited(t, "newsroom", "office", 1, "std/dialog, office, organising", "office, organising")
	s.await(300, "world.published == 1")
	s.inOrder("corrector belief job_asked(secretary, correct(", "graphic_designer belief job_asked(secretary, illustrate(",
		"secretary belief hello(journalist)", "secretary belief job_asked(journalist, see_through(", "secretary action receive")
	for _, who := range []string{"journalist", "corrector", "graphic_designer"} {
		for _, manners := range []string{"hello(secretary)", "hello_back(secretary)", "bye(secretary)"} {
			if len(s.found(who, sim.KindBelief, manners)) > 0 {
				t.Errorf("%s was told %s", who, manners)
			}
		}
	}
}

func TestTheLiftIsRiddenAndAJobsTimeChangesWhileItIsBeingDone(t *testing.T) {
	t.Parallel()
	s := stageEdited(t, "newsroom", "office", 1, "correct: 20", "correct: 64")
	s.await(40, "position(editor).y > 1 and position(editor).y < 2 and intersects(editor, lift)")
	s.await(80, "corrector_computer.on")
	began := s.Time()
	for press := range 3 {
		s.until(90, "a second passes", func() bool { return s.Time() > began+float64(press) })
		if err := s.Give(sim.Input{Kind: sim.InputPress, Text: "Work faster"}); err != nil {
			t.Fatal(err)
		}
	}
	s.await(began+12, "holds(corrector, notes_2)")
	if !s.holds("world.job_times[correct] == 8") || s.Time() < began+7 {
		t.Errorf("correcting took %.1f s", s.Time()-began)
	}
}

func TestPapersForSomeoneWhoIsAwayAreStackedInTheTray(t *testing.T) {
	t.Parallel()
	s := stageEdited(t, "newsroom", "office", 1, "    seat: journalist_chair\n", "    goals: ['perform call_on(corrector) priority 2', 'perform look_around(50) priority 1.5']\n")
	s.await(60, "on(notes_1, journalist_tray) and on(film_1, notes_1)")
	s.await(100, "holds(journalist, film_1) and near(journalist, street)")
}
