package gallery

func table(k *kit) {
	const board = 0.05
	k.block(k.main, span(-k.x, k.x, k.h-board, k.h, -k.z, k.z))
	k.block(k.main.shaded(0.62), span(0.06-k.x, k.x-0.06, k.h-board-0.06, k.h-board, 0.06-k.z, k.z-0.06))
	corners(k.x-0.1, k.z-0.1, func(x, z float32) { k.peg(k.main.shaded(0.62), vec{x, 0, z}, 0.026, 0.04, k.h-board) })
	k.Top = k.h
}

// chair becomes a bench if it is made wide.
func chair(k *kit) {
	const leg = 0.045
	k.Seat = k.h / 2
	x, z, frame := k.x-leg/2, k.z-leg/2, wood.shaded(0.8)
	corners(x, z, func(x, z float32) { k.block(frame, post(x, z, leg, 0, k.Seat-0.06)) })
	k.block(frame, span(-k.x, k.x, k.Seat-0.09, k.Seat-0.045, -k.z, k.z))
	k.padded(k.main, span(0.01-k.x, k.x-0.01, k.Seat-0.055, k.Seat, leg-k.z, k.z), 0.03)
	for _, side := range sides {
		k.block(frame, post(side*x, -z, leg, k.Seat-0.06, k.h-0.02))
	}
	repeat(-x, x, 0.11, func(i int, at, _ float32) {
		if i > 0 {
			k.block(frame, post(at, -z, 0.025, k.Seat-0.06, 0.85*k.h))
		}
	})
	k.padded(k.main, span(-k.x, k.x, 0.8*k.h, k.h, -k.z-0.005, 0.06-k.z), 0.03)
	k.blocks(span(-k.x, k.x, 0, k.Seat, -k.z, k.z), span(-k.x, k.x, k.Seat, k.h, -k.z, 0.06-k.z))
}

// bed has its head at the back.
func bed(k *kit) {
	const board = 0.06
	top := 0.55 * k.h
	k.padded(wood, span(-k.x, k.x, 0, k.h, -k.z, board-k.z), 0.03)
	k.padded(wood, span(-k.x, k.x, 0, 1.08*top, k.z-board, k.z), 0.03)
	k.block(wood.shaded(0.8), span(0.01-k.x, k.x-0.01, 0.25*top, 0.6*top, board-k.z, k.z-board))
	k.padded(linen, span(0.04-k.x, k.x-0.04, 0.5*top, top-0.02, board-k.z, k.z-board), 0.05)
	fold := 0.3*k.d - k.z
	k.padded(k.main, span(0.015-k.x, k.x-0.015, 0.55*top, top, fold, k.z-board), 0.06)
	k.padded(k.main.shaded(1.7), span(0.005-k.x, k.x-0.005, 0.6*top, top+0.012, fold-0.02, fold+0.1*k.d), 0.06)
	repeat(0.08-k.x, k.x-0.08, 0.75, func(_ int, x0, x1 float32) {
		k.padded(linen, span(x0+0.06, x1-0.06, top-0.05, top+0.1, board+0.03-k.z, fold-0.06*k.d), 0.06)
	})
	k.Seat, k.Top = top, top
	k.blocks(span(-k.x, k.x, 0, top, -k.z, k.z), span(-k.x, k.x, top, k.h, -k.z, board-k.z))
}

// desk is sat at from the front.
func desk(k *kit) {
	under, chest := k.h-0.045, k.x-0.03-min(0.4, k.w/3)
	k.block(k.main, span(-k.x, k.x, under, k.h, -k.z, k.z))
	k.block(cream, span(0.03-k.x, 0.08-k.x, 0, under, 0.03-k.z, k.z-0.03))
	k.block(cream, span(0.05-k.x, chest, 0.4*under, under, 0.05-k.z, 0.08-k.z))
	k.block(cream, span(chest, k.x-0.03, 0, under, 0.03-k.z, k.z-0.05))
	repeat(0.05, under-0.01, 0.22, func(_ int, y0, y1 float32) {
		k.block(k.main.shaded(0.85), span(chest+0.02, k.x-0.05, y0+0.008, y1-0.008, k.z-0.06, k.z-0.03))
		k.Handle = vec{(chest + k.x - 0.03) / 2, (y0 + y1) / 2, k.z - 0.02}
		k.blob(brass, k.Handle, vec{0.02, 0.02, 0.02})
	})
	k.Top = k.h
}

func shelf(k *kit) {
	shelving(k, 0.3*k.w, 0.085, func(n int, x0, x1, y0, y1 float32) {
		if scatter(n/2+400) < 0.72 {
			height := (y1 - y0) * (0.55 + 0.3*scatter(n))
			k.padded(covers[int(scatter(n+900)*float32(len(covers)))], span(x0, x1, y0, y0+height, 0.02-k.z, k.z*(0.5+0.3*scatter(n+77))), 0.008)
		}
	})
}

// shelving has a board at half its height, with a gap to each side of its middle for things to be put in.
// Fill is called for each of the other places, which are about so many metres apart.
func shelving(k *kit, gap, apart float32, fill func(n int, x0, x1, y0, y1 float32)) {
	const board = 0.04
	half := min(max(1, int(k.h/0.84+0.5)), 5)
	pitch := (k.h - 2*board) / float32(2*half)
	for _, side := range sides {
		k.block(k.main, span(side*k.x, side*(k.x-board), 0, k.h, -k.z, k.z))
	}
	k.block(k.main.shaded(0.55), span(0.01-k.x, k.x-0.01, 0, k.h-0.01, -k.z, 0.02-k.z))
	k.block(k.main, span(board-k.x, k.x-board, k.h-board, k.h, -k.z, k.z))
	repeat(0.04, k.h-board, pitch, func(row int, y0, y1 float32) {
		k.block(k.main, span(board-k.x, k.x-board, y0, y0+board, -k.z, k.z-0.01))
		repeat(board-k.x, k.x-board, max(apart, k.w/40), func(i int, x0, x1 float32) {
			if row != half || x1 <= -gap || x0 >= gap {
				fill(53*row+i, x0, x1, y0+board, y1)
			}
		})
	})
	low, high := k.h/2+board, k.h/2+pitch
	k.blocks(span(-k.x, k.x, 0, low, -k.z, k.z), span(-k.x, k.x, high, k.h, -k.z, k.z), span(-gap, gap, low, high, -k.z, 0.02-k.z),
		span(-k.x, -gap, low, high, -k.z, k.z), span(gap, k.x, low, high, -k.z, k.z))
	k.Top, k.Handle = k.h, vec{0, min(1.15, 0.7*k.h), k.z}
}

// counter has its customers at the front.
func counter(k *kit) {
	under, front := k.h-0.06, k.z-min(0.12, k.z/2)
	k.padded(darkWood.with(glossy), span(-k.x, k.x, under, k.h, -k.z, k.z), 0.025)
	k.block(k.main, span(0.04-k.x, k.x-0.04, 0.1, under, 0.03-k.z, front))
	k.block(k.main.shaded(0.45), span(0.06-k.x, k.x-0.06, 0, 0.1, 0.05-k.z, front-0.03))
	repeat(0.08-k.x, k.x-0.08, 0.6, func(_ int, x0, x1 float32) {
		k.block(k.main.shaded(1.35), span(x0+0.05, x1-0.05, 0.1+0.2*(under-0.1), 0.9*under, front-0.02, front+0.02))
		k.block(brass, span((x0+x1)/2-0.012, (x0+x1)/2+0.012, 0.16, 0.18, front, k.z-0.02))
	})
	k.turned(vec{k.x - 0.08, 0.17, k.z - 0.025}, axisZ, 90, func() { k.peg(brass, vec{}, 0.02, 0.02, k.w-0.16) })
	k.Top = k.h
}

// lamp is a standard lamp; made tall, it serves in a street.
func lamp(k *kit) {
	r := k.x
	shade := min(1.5*r, k.h/2)
	k.spun(k.main, vec{}, 16, [2]float32{0, 0}, [2]float32{0.75 * r, 0}, [2]float32{0.72 * r, 0.03}, [2]float32{0.2 * r, 0.07},
		[2]float32{0.1 * r, 0.14}, [2]float32{0.08 * r, k.h - shade})
	k.node("shade", vec{0, k.h - shade, 0})
	k.spun(lamplit, vec{0, k.h - shade, 0}, 16, [2]float32{0, 0}, [2]float32{r - 0.006, 0}, [2]float32{0.6 * r, shade - 0.01})
	k.peg(k.main, vec{0, k.h - 0.025, 0}, 0.68*r, 0.62*r, 0.025)
	k.spun(k.main, vec{0, k.h - shade, 0}, 16, [2]float32{r - 0.02, -0.005}, [2]float32{r, -0.005}, [2]float32{r - 0.003, 0.02})
	k.Bulb = vec{0, k.h - shade/2, 0}
	k.blocks(post(0, 0, 0.5*r, 0, k.h))
}
