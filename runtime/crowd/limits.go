package crowd

import "math"

// limit is the velocities that go along a unit vector by no more than a speed, which is below zero to require a retreat.
type limit struct {
	along Vec
	most  float64
}

// closest returns the velocity, up to a speed, that is nearest to a wanted one and within limits. They are in order of
// importance: one that cannot be kept together with those before it is eased, or else dropped, in place.
func closest(wanted Vec, speed float64, limits []limit) Vec {
	best := wanted
	for i := range limits {
		l := &limits[i]
		reached := best.Dot(l.along)
		for try := 0; reached > l.most+1e-9; try++ {
			if v, found := l.closestOnEdge(wanted, speed, limits[:i]); found {
				best = v
				break
			}
			if l.most = (l.most + reached) / 2; try == 2 {
				l.most = reached
			}
		}
	}
	return best
}

func (l *limit) closestOnEdge(wanted Vec, speed float64, others []limit) (Vec, bool) {
	if math.Abs(l.most) > speed {
		return Vec{}, false
	}
	middle, edge := l.along.Mul(l.most), l.along.right()
	high := math.Sqrt(speed*speed - l.most*l.most)
	low := -high
	for _, other := range others {
		switch slope, spare := edge.Dot(other.along), other.most-middle.Dot(other.along); {
		case slope*high <= spare && slope*low <= spare:
		case slope*high > spare && slope*low > spare:
			return Vec{}, false
		case slope > 0:
			high = spare / slope
		default:
			low = spare / slope
		}
	}
	return middle.Add(edge.Mul(clamp(wanted.Dot(edge), low, high))), true
}

// clamp leaves out the care for NaN and signed zero that makes the built-in min and max slow.
func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	} else if x > high {
		return high
	}
	return x
}
