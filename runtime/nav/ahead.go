package nav

import "troupe/runtime/internal/ahead"

// FetchTile asks the processor for the tile that a spot of this surface is on.
func (s *Surface) FetchTile(at *Spot) { ahead.Fetch(s.tiles[at.tile]) }

// FetchPatch asks for its patch. The tile should have been fetched already.
func (s *Surface) FetchPatch(at *Spot) { ahead.Fetch(s.patch(at.place)) }
