package sim

func (s *Sim) grantClaims() {
	s.claims = s.claims[:0]
	for _, i := range s.busy {
		s.claims = append(s.claims, s.requests[i].Claims...)
	}
	s.world.GrantClaims(s.claims)
}
