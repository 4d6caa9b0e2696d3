package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/value"
)

// maxBarriers is how many one action may have cleared, since someone may keep locking them again.
const maxBarriers = 20

// Hinder tells the process which barriers stopped an action, the best to clear first. It comes before Deliver.
func (p *Process) Hinder(ticket Ticket, barriers []value.Value) {
	var tell func(f *frame)
	tell = func(f *frame) {
		if f.ticket == ticket {
			f.barriers = value.List(barriers)
		}
		for i := range f.inner {
			tell(&f.inner[i])
		}
	}
	tell(&p.main.frame)
}

// clearBarriers works on the barriers that have stopped an action within an achieve, until one is out of the way.
func (m *Machine) clearBarriers(f *frame, place *diag.Place) Outcome {
	props := m.unit.setting.Props
	for props != nil && m.achieving && f.mark < maxBarriers && len(f.barriers.Items()) > 0 && m.fault == nil {
		barrier, task := f.barriers.Items()[0], props.unit.tasks[clearWay]
		if own := m.unit.tasks[clearWay]; own != nil {
			task = own
		}
		// One that is being cleared already cannot be the way to what clears it.
		if task != nil && !slices.ContainsFunc(m.clearing, barrier.Equal) {
			if len(f.inner) == 0 {
				m.host.Record(PlanTopic, value.Text(barrier.String()+" is in the way"), "hindered", place)
				f.branch(1)
				f.inner[0].held = append(append(f.inner[0].held, barrier), make([]value.Value, task.slots-1)...)
			}
			m.clearing = append(m.clearing, barrier)
			outcome := m.enter(&f.inner[0], &task.Body, place)
			if m.clearing = m.clearing[:len(m.clearing)-1]; outcome == Running {
				return Running
			}
			if m.setAside(f); outcome != Failed {
				f.mark, f.barriers = f.mark+1, value.Value{}
				return outcome
			}
		}
		f.barriers = value.List(f.barriers.Items()[1:])
	}
	return Failed
}

// clearWay is the everyday task that is run for a barrier.
var clearWay = Key{Name: "clear_way", Arity: 1}
