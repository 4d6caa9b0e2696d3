package world

import "troupe/runtime/internal/ahead"

// lead is how many entities ahead of a quick loop their memory is asked for.
const lead = 8

// fetchAhead asks the processor for the percepts, and then the identities, that a loop over a list will soon come to.
func (w *World) fetchAhead(at, count int, entity func(at int) int) {
	if at+2*lead < count {
		ahead.Fetch(&w.Things[entity(at+2*lead)])
		w.Things[entity(at+lead)].FetchBounds()
	}
}

// fetchMobile asks for the poses of what comes some way after the kth in that list.
func (w *World) fetchMobile(k int) {
	if k+2*lead < len(w.mobile) {
		ahead.Fetch(&w.Things[w.mobile[k+2*lead]])
		ahead.Fetch(&w.Before[w.mobile[k+2*lead]])
	}
}
