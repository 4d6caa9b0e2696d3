package gallery

// stepHeight is the rise of a stair, in metres.
const stepHeight = 0.17

func floor(k *kit) {
	board := max(k.h-0.03, k.h/2)
	k.block(k.main.shaded(0.6), span(-k.x, k.x, 0, board, -k.z, k.z))
	// A large floor has larger boards, and not more of them without end.
	length := max(2, k.w/6)
	repeat(-k.z, k.z, max(0.33, k.d/40), func(row int, z0, z1 float32) {
		from := -k.x
		for i, to := 0, from+length*(0.4+0.3*float32(row%3)); from < k.x; i, to = i+1, to+length {
			if to > k.x-0.3 {
				to = k.x
			}
			k.padded(k.main.varied(7*row+i), span(from, to, board, k.h, z0, z1), 0.006)
			from = to
		}
	})
	k.Top = k.h
}

// masonry adds a length of wall: a little thinner than the prop, between a plinth and a coping of the full depth.
// Its ends are square, so that lengths in a row join without a seam.
func masonry(k *kit, x0, x1, y0 float32) {
	band, face := min(0.12, k.h/6), k.z-min(0.02, k.z/4)
	strip := func(p paint, from, to, z float32) {
		cut := min(0.015, z/4, (to-from)/4)
		k.prism(p, x0, x1, [2]float32{-z, from}, [2]float32{z, from}, [2]float32{z, to - cut}, [2]float32{z - cut, to}, [2]float32{cut - z, to}, [2]float32{-z, to - cut})
	}
	k.blocks(span(x0, x1, y0, k.h, -k.z, k.z))
	if y0 == 0 {
		strip(k.main.shaded(0.6), 0, 1.4*band, k.z)
		y0 = 1.4 * band
	}
	k.prism(k.main, x0, x1, [2]float32{-face, y0}, [2]float32{face, y0}, [2]float32{face, k.h - band/1.5}, [2]float32{-face, k.h - band/1.5})
	strip(k.main.shaded(0.72), k.h-band/1.5, k.h, k.z)
}

func wall(k *kit) {
	masonry(k, -k.x, k.x, 0)
	k.Top = k.h
}

// opening is half the width, and the height, of the way through a doorway. A low one is a gap with no lintel.
func opening(k *kit) (half, height float32) {
	if half = k.x - min(0.15, k.x/3); k.h < 2.2 {
		return half, k.h
	}
	return half, max(2.1, min(k.h-0.4, 1.2*k.w))
}

func doorway(k *kit) {
	half, height := opening(k)
	const trim, proud = 0.09, 0.015
	frame := min(trim, (k.x-half)*0.8)
	for _, side := range sides {
		masonry(k, min(side*(half+frame), side*k.x), max(side*(half+frame), side*k.x), 0)
		k.solid(darkWood, span(side*half, side*(half+frame), 0, height, -k.z-proud, k.z+proud))
	}
	if height < k.h {
		masonry(k, -half-frame, half+frame, height)
		k.block(darkWood, span(-half-frame, half+frame, height-0.005, height+frame, -k.z-proud, k.z+proud))
	}
}

func door(k *kit) {
	doorway(k)
	half, height := opening(k)
	k.leaf(wood, -half, half, height, 0)
}

// leaf adds a closed door, hinged at its left edge as seen from the front.
func (k *kit) leaf(p paint, x0, x1, height, z float32) {
	k.node("leaf", vec{x0, 0, z})
	k.solid(p, span(x0, x1, 0.01, height, z-0.025, z+0.025))
	width := x1 - x0
	for _, y := range [2][2]float32{{0.09, 0.42}, {0.52, 0.92}} {
		repeat(x0+0.11*width, x1-0.11*width, 0.39*width, func(_ int, from, to float32) {
			k.block(p.shaded(0.8), span(from+0.03*width, to-0.03*width, y[0]*height, y[1]*height, z-0.035, z+0.035))
		})
	}
	k.Handle = vec{x1 - 0.08*width, min(1, 0.75*height), z + 0.06}
	for _, side := range sides {
		k.blob(brass, vec{k.Handle[0], k.Handle[1], z + side*0.06}, vec{0.04, 0.04, 0.04})
	}
}

// window is a piece of wall with panes in it. It blocks as a wall does.
func window(k *kit) {
	half, sill, head := 0.75*k.x, 0.36*k.h, 0.82*k.h
	wall(k)
	k.block(linen, span(-half-0.07, half+0.07, sill-0.07, head+0.07, -k.z-0.005, k.z+0.005))
	k.block(darkWood, span(-half-0.1, half+0.1, sill-0.11, sill-0.05, -k.z-0.05, k.z+0.05))
	repeat(-half, half, max(0.45, half/8), func(_ int, x0, x1 float32) {
		repeat(sill, head, max(0.55, k.h/12), func(_ int, y0, y1 float32) {
			k.padded(pane, span(x0+0.02, x1-0.02, y0+0.02, y1-0.02, -k.z-0.01, k.z+0.01), 0.002)
		})
	})
}

// stairs rise from the front to the back.
func stairs(k *kit) {
	count := float32(repeat(0, k.h, stepHeight, func(int, float32, float32) {}))
	tread := k.d / count
	repeat(0, k.h, stepHeight, func(i int, y0, y1 float32) {
		front, board := k.z-float32(i)*tread, min(0.045, (y1-y0)/2)
		k.padded(cream, span(0.02-k.x, k.x-0.02, 0, y1-board, front-tread, front-min(0.02, tread/4)), 0.004)
		k.block(k.main.varied(i), span(-k.x, k.x, y1-board, y1, max(front-tread-0.02, -k.z), front))
		k.blocks(span(-k.x, k.x, 0, y1, front-tread, front))
	})
	k.Top = k.h
}

// ramp rises as stairs do.
func ramp(k *kit) {
	edge := min(0.08, k.x/4)
	slope := func(p paint, x0, x1, z0, z1 float32) {
		height := func(z float32) float32 { return max(k.h*(k.z-z)/k.d, 0.004) }
		k.prism(p, x0, x1, [2]float32{z0, 0}, [2]float32{z1, 0}, [2]float32{z1, height(z1)}, [2]float32{z0, height(z0)})
	}
	repeat(-k.z, k.z, 0.3, func(i int, z0, z1 float32) { slope(k.main.varied(i), edge-k.x, k.x-edge, z0, z1) })
	slope(k.main.shaded(0.5), -k.x, edge-k.x, -k.z, k.z)
	slope(k.main.shaded(0.5), k.x-edge, k.x, -k.z, k.z)
	k.Sloped, k.Top = true, k.h
}

// lift is an open shaft, with its platform at the bottom. It is entered from the front.
func lift(k *kit) {
	const beam, deck = 0.12, 0.08
	x, z := k.x-beam/2, k.z-beam/2
	corners(x, z, func(x, z float32) { k.solid(k.main, post(x, z, beam, 0, k.h-beam)) })
	k.solid(k.main, span(-k.x, k.x, k.h-beam, k.h, -k.z, k.z))
	repeat(0, k.h-beam, 1.4, func(i int, y, _ float32) {
		if i > 0 {
			k.block(k.main, span(-x, x, y-0.04, y+0.04, -z-0.03, 0.03-z))
			for _, side := range sides {
				k.block(k.main, span(side*x-0.03, side*x+0.03, y-0.04, y+0.04, -z, z))
			}
		}
	})
	k.Handle = vec{x, min(1.15, k.h/2), k.z}
	k.blob(lamplit, k.Handle, vec{0.035, 0.035, 0.015})
	k.node("platform", vec{0, deck, 0})
	x, z = k.x-beam, k.z-beam
	k.solid(steel, span(-x, x, 0, deck, -z, k.z-0.1))
	k.solid(straw, span(-x, x, 0, deck, k.z-0.1, k.z))
	rail := min(1, k.h/2)
	for _, box := range [3][4]float32{{-x, x, -z, 0.04 - z}, {-x, 0.04 - x, 0.04 - z, z}, {x - 0.04, x, 0.04 - z, z}} {
		k.solid(cream, span(box[0], box[1], deck, rail-0.05, box[2], box[3]))
		k.block(brass, span(box[0]-0.01, box[1]+0.01, rail-0.05, rail, box[2]-0.01, box[3]+0.01))
	}
	k.Top = deck
}

func fence(k *kit) {
	side := min(k.d, k.w/4)
	upright := func(x float32) { k.padded(k.main.shaded(0.78), post(x, 0, side, 0, k.h), 0.03) }
	upright(side/2 - k.x)
	repeat(side/2-k.x, k.x-side/2, 2, func(bay int, x0, x1 float32) {
		upright(x1)
		for _, y := range [2]float32{0.25 * k.h, 0.65 * k.h} {
			k.block(k.main.shaded(0.78), span(x0, x1, y-0.04, y+0.04, -side/4, 0))
		}
		repeat(x0+side/2, x1-side/2, max(0.21, (x1-x0)/10), func(i int, from, to float32) {
			half, top := 0.3*(to-from), 0.93*k.h
			k.turned(vec{(from + to) / 2, 0, 0}, axisY, -90, func() {
				k.prism(k.main.varied(11*bay+i), 0, side/4, [2]float32{-half, 0.06 * k.h}, [2]float32{half, 0.06 * k.h},
					[2]float32{half, 0.91 * top}, [2]float32{0, top}, [2]float32{-half, 0.91 * top})
			})
		})
	})
}

// shed has an open front, wide enough for a cow, and can be walked into.
func shed(k *kit) {
	const thick, eave = 0.08, 0.15
	x, z, high := k.x-eave, k.z-eave, 0.74*k.h
	gap, ridge := min(0.9, 0.55*x), k.h-0.1
	boards := func(x0, x1, z0, z1 float32) {
		repeat(0, high, 0.3, func(i int, y0, y1 float32) { k.block(k.main.varied(i), span(x0, x1, y0, y1, z0, z1)) })
		k.blocks(span(x0, x1, 0, high, z0, z1))
	}
	boards(-x, x, -z, thick-z)
	for _, side := range sides {
		boards(side*x, side*(x-thick), -z, z)
		boards(side*gap, side*x, z-thick, z)
		k.block(cream, post(side*(gap+0.04), z-thick/2, 0.13, 0, high))
		k.block(cream, span(side*(x-thick-0.01), side*(x+0.02), 0.45*high, 0.8*high, -0.36*z, 0.36*z))
		for _, half := range sides {
			k.block(pane, span(side*(x-thick-0.02), side*(x+0.03), 0.45*high+0.06, 0.8*high-0.06, half*0.025, half*(0.36*z-0.06)))
		}
	}
	corners(x-thick/2, z-thick/2, func(x, z float32) { k.block(cream, post(x, z, 0.14, 0, high)) })
	k.block(cream, span(-x, x, high-0.06, high+0.06, z-thick, z+0.035))
	// The ridge runs from front to back, so the gable is over the way in.
	k.turned(vec{}, axisY, 90, func() {
		k.prism(k.main, -z, z, [2]float32{-x, high}, [2]float32{x, high}, [2]float32{0, ridge})
		under := func(across float32) float32 { return ridge - (ridge-high)*across/x }
		for _, side := range sides {
			repeat(0, k.x, 0.4, func(i int, from, to float32) {
				k.prism(roofRed.varied(i), -k.z, k.z, [2]float32{side * from, under(from)}, [2]float32{side * to, under(to)},
					[2]float32{side * to, under(to) + 0.13}, [2]float32{side * from, under(from) + 0.08})
			})
		}
	})
	k.blocks(span(-x, x, high, ridge, -z, z))
}
