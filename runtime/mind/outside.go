package mind

import (
	"slices"

	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// outside is what is left in the simulation of a mind that has gone to another process. It decides nothing. It remembers
// what the body perceives, so that orders can name things, and turns those orders into commands.
type outside struct {
	fresh   bool    // whatever was going on must be given up
	orders  []order // for the next thought
	pending []asked
	claims  []int // props that are asked for in every tick

	told link.Report // the last tick's, with the tickets of its exits turned into IDs; no part of the state
}

// asked is an action, or a line of script, whose end is awaited.
type asked struct {
	id     uint32
	owner  link.Owner
	ticket script.Ticket // 0 for a line, which is an errand
}

// fromOutside is the place of all that is ordered.
var fromOutside = diag.Place{File: "outside", Line: 1, Column: 1}

// mostPending is how many orders can be going on at once.
const mostPending = 1000

// GoOutside has the mind decide nothing more, give up all that it is doing, and take orders.
func (m *Mind) GoOutside() {
	if m.outside == nil {
		m.outside = &outside{}
	}
	m.outside.fresh, m.outside.orders, m.modes, m.wake = true, nil, nil, 0
}

// Outside reports whether the mind takes orders.
func (m *Mind) Outside() bool { return m.outside != nil }

// Told returns what has reached an outside mind in the last tick. The Ticket of an exit is its order's ID, and the
// Claims are only those on what it has asked for.
func (m *Mind) Told() *link.Report { return &m.outside.told }

// Knows returns an entity as the mind remembers it, gone or not, or nil.
func (m *Mind) Knows(entity int) *link.Percept { return m.memory.recall(m.role, entity) }

// obey takes the place of hearing and of the rules.
func (t *Thinker) obey() {
	o := t.outside
	if o.keep(t.report); o.fresh {
		t.giveUp()
	}
	for _, exit := range t.report.Exits {
		for i := range exit.Barriers {
			t.memory.learn(t.role, &exit.Barriers[i], t.report.Tick)
		}
		o.end(func(a asked) bool { return a.ticket == exit.Ticket }, exit)
	}
	for i := range o.orders {
		t.carryOut(&o.orders[i])
	}
	o.orders = nil
	for _, prop := range o.claims {
		t.orders.Claims = append(t.orders.Claims, link.Claim{Entity: prop, Spot: link.Whole, User: t.role.Self})
		if user := t.report.Claims.User(prop, link.Whole); user >= 0 {
			o.told.Claims = append(o.told.Claims, link.Claim{Entity: prop, Spot: link.Whole, User: user})
		}
	}
	t.machine.Stir()
}

// keep copies a report, whose slices belong to the worker.
func (o *outside) keep(r *link.Report) {
	k := &o.told
	k.Tick, k.Self, k.World, k.Exits, k.Claims = r.Tick, r.Self, r.World, k.Exits[:0], k.Claims[:0]
	k.Seen, k.Affected = append(k.Seen[:0], r.Seen...), append(k.Affected[:0], r.Affected...)
	k.Heard, k.Shared = append(k.Heard[:0], r.Heard...), append(k.Shared[:0], r.Shared...)
	k.InView, k.Touching = append(k.InView[:0], r.InView...), append(k.Touching[:0], r.Touching...)
	k.Came, k.Went = append(k.Came[:0], r.Came...), append(k.Went[:0], r.Went...)
	k.Noises, k.Stimuli = append(k.Noises[:0], r.Noises...), append(k.Stimuli[:0], r.Stimuli...)
}

// end tells of the end of each pending order that is picked.
func (o *outside) end(picked func(asked) bool, exit link.Exit) {
	o.pending = slices.DeleteFunc(o.pending, func(a asked) bool {
		if picked(a) {
			o.tell(a, exit)
		}
		return picked(a)
	})
}

func (o *outside) tell(a asked, exit link.Exit) {
	if exit.Owner, exit.Ticket = a.owner, script.Ticket(a.id); a.id != 0 {
		o.told.Exits = append(o.told.Exits, exit)
	}
}

// giveUp ends all that the last mind had going, and tells the next of none of it.
func (t *Thinker) giveUp() {
	o := t.outside
	t.stopOrders(func(asked) bool { return true })
	for _, in := range t.intentions {
		t.command(link.Abandon, in.owner)
	}
	for _, e := range t.errands {
		t.command(link.Abandon, e.owner)
	}
	t.Halt()
	t.intentions, t.errands, t.running = nil, nil, 0
	o.fresh, o.claims, o.told.Exits = false, nil, o.told.Exits[:0]
}

func (t *Thinker) stopOrders(picked func(asked) bool) {
	for _, a := range t.outside.pending {
		if !picked(a) {
			continue
		} else if a.ticket != 0 {
			t.Cancel(a.ticket)
		} else {
			t.dropErrand(a.owner)
		}
	}
	t.outside.end(picked, link.Exit{Status: link.Superseded})
}

func (t *Thinker) carryOut(o *order) {
	group := link.Owner(o.Group + link.MostGroup)
	switch o.Type {
	case link.OrderDo, link.OrderRun, link.OrderOffer:
		if t.owner = group; o.Group == 0 || o.line != nil {
			t.owner = t.newOwner()
		}
		t.beginOrder(o)
	case link.OrderCancel:
		t.stopOrders(func(a asked) bool { return a.id == o.ID })
	case link.OrderAbandon:
		t.stopOrders(func(a asked) bool { return a.owner == group })
	case link.OrderSuspend:
		t.command(link.Suspend, group)
	case link.OrderResume:
		t.command(link.Resume, group)
	case link.OrderShare, link.OrderWithdraw:
		t.Share(o.Value.Value, o.Type == link.OrderShare, &fromOutside)
	case link.OrderClaim:
		t.outside.claims = o.props
	case link.OrderNote:
		t.Note(link.Note{Topic: link.Topic(o.Name), Text: value.Text(o.Text), Status: o.Status, Place: fromOutside})
	}
}

func (t *Thinker) beginOrder(o *order) {
	a, status := asked{id: o.ID, owner: t.owner}, link.Status("")
	call := script.Call{Builtin: o.builtin, Args: o.args, Place: fromOutside, Line: &fromOutside, Achieving: o.Achieving}
	again := slices.IndexFunc(t.outside.pending, func(p asked) bool { return p.id == o.ID && p.id != 0 })
	switch t.warned = nil; {
	case o.Type == link.OrderOffer && again >= 0 && t.outside.pending[again].ticket != 0:
		t.Offer(t.outside.pending[again].ticket, o.replies)
		return
	case len(t.outside.pending) >= mostPending:
		status = link.Busy
	case o.Type == link.OrderOffer:
		a.ticket = t.Offer(0, o.replies)
	case o.line != nil:
		t.errands = append(t.errands, errand{t.owner, script.NewProcess(o.line, o.given)})
	case builtins.Table[o.builtin].Role == script.Command:
		t.Apply(call)
		status = link.Completed
	default:
		var err error
		if a.ticket, err = t.Begin(call, o.Start); err != nil {
			t.Warn(diag.Errorf(fromOutside, "%v", err))
			status = link.Fault
		}
	}
	if status != "" {
		t.outside.tell(a, link.Exit{Status: status})
	} else {
		t.outside.pending = append(t.outside.pending, a)
	}
}

// errandEnded tells an outside mind how one of its lines went.
func (o *outside) errandEnded(owner link.Owner, status value.Value) {
	if o != nil {
		o.end(func(a asked) bool { return a.owner == owner }, link.Exit{Status: link.Status(status.String())})
	}
}

func (o *outside) clone() *outside {
	if o == nil {
		return nil
	}
	return &outside{fresh: o.fresh, orders: slices.Clone(o.orders), pending: slices.Clone(o.pending), claims: o.claims}
}

func (o *outside) digest(d *value.Digest) {
	if o == nil {
		return
	}
	d.Bool(o.fresh)
	d.Int(len(o.orders), len(o.pending))
	d.Int(o.claims...)
	for _, a := range o.pending {
		d.Int(int(a.id), int(a.owner), int(a.ticket))
	}
}
