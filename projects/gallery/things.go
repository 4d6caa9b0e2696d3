package gallery

import "troupe/runtime/model"

func crate(k *kit) {
	batten := min(0.1, 0.14*min(k.w, k.h, k.d))
	in, frame := batten/4, k.main.shaded(0.68)
	repeat(in, k.h-2*in, 0.2, func(i int, y0, y1 float32) {
		k.padded(k.main.varied(i), span(in-k.x, k.x-in, y0, y1, in-k.z, k.z-in), 0.008)
	})
	repeat(2*in-k.x, k.x-2*in, 0.2, func(i int, x0, x1 float32) {
		k.padded(k.main.varied(i+3), span(x0, x1, k.h-3*in, k.h-in, 2*in-k.z, k.z-2*in), 0.008)
	})
	corners(k.x-batten/2, k.z-batten/2, func(x, z float32) { k.padded(frame, post(x, z, batten, 0, k.h), 0.012) })
	for _, y := range [2]float32{0, k.h - batten} {
		for _, side := range sides {
			k.padded(frame, span(batten-k.x, k.x-batten, y, y+batten, side*k.z, side*(k.z-batten)), 0.012)
			k.padded(frame, span(side*k.x, side*(k.x-batten), y, y+batten, batten-k.z, k.z-batten), 0.012)
		}
	}
	k.Top = k.h
}

func barrel(k *kit) {
	radius := func(y float32) float32 { return 0.34 - 0.24*(y-0.5)*(y-0.5) }
	var staves [][2]float32
	for i := range 7 {
		staves = append(staves, [2]float32{radius(float32(i) / 6), float32(i) / 6})
	}
	k.spun(k.main, vec{}, 16, append(staves, [2]float32{0.25, 1}, [2]float32{0.25, 0.98})...)
	k.spun(k.main.shaded(1.3), vec{}, 16, [2]float32{0.25, 0.98}, [2]float32{0, 0.98})
	for _, y := range [4]float32{0.05, 0.29, 0.66, 0.9} {
		k.spun(coal.shaded(2), vec{}, 16, [2]float32{radius(y) + 0.008, y}, [2]float32{radius(y+0.05) + 0.008, y + 0.05}, [2]float32{0.27, y + 0.05})
	}
	k.Top = 0.98
}

func chest(k *kit) {
	rim, x, z := 0.62*k.h, k.x-0.012, k.z-0.012
	straps := [2]float32{-0.68 * k.x, 0.68 * k.x}
	repeat(0, rim, 0.12, func(i int, y0, y1 float32) { k.padded(k.main.varied(i), span(-x, x, y0, y1, -z, z), 0.008) })
	for _, at := range straps {
		k.padded(brass, span(at-0.035, at+0.035, 0, rim, -k.z, k.z), 0.006)
	}
	k.node("lid", vec{0, rim, -z})
	arch := func(p paint, x0, x1, in float32) {
		var outline [][2]float32
		for i := range 9 {
			sin, cos := sinCos(180 * float32(i) / 8)
			outline = append(outline, [2]float32{cos * (k.z - in), rim + sin*(k.h-rim-in)})
		}
		k.prism(p, x0, x1, outline...)
	}
	arch(k.main.shaded(1.15), -x, x, 0.012)
	for _, at := range straps {
		arch(brass, at-0.035, at+0.035, 0)
	}
	k.Handle = vec{0, rim, k.z}
	k.block(brass, span(-0.05, 0.05, rim-0.07, rim+0.04, z-0.02, k.z+0.005))
}

func computer(k *kit) {
	k.block(k.main, span(-0.11, 0.11, 0, 0.02, -0.2, -0.06))
	k.block(k.main.shaded(0.7), span(-0.035, 0.035, 0.01, 0.25, -0.18, -0.145))
	k.block(k.main, span(-0.28, 0.28, 0.1, 0.46, -0.15, -0.1))
	k.block(k.main, span(-0.25, 0.15, 0, 0.022, 0.05, 0.2))
	for row := range 3 {
		z := 0.066 + 0.042*float32(row)
		repeat(-0.235, 0.135, 0.046, func(_ int, x0, x1 float32) {
			k.prism(k.main.shaded(0.45), x0+0.004, x1-0.004, [2]float32{z, 0.02}, [2]float32{z + 0.035, 0.02}, [2]float32{z + 0.03, 0.03}, [2]float32{z + 0.005, 0.03})
		})
	}
	k.blob(k.main, vec{0.23, 0.018, 0.13}, vec{0.032, 0.018, 0.05})
	k.node("screen", vec{0, 0.285, -0.096})
	k.padded(hex(0x3f7fc4, glowing), span(-0.255, 0.255, 0.135, 0.435, -0.11, -0.097), 0.002)
	for i := range 5 {
		y := 0.39 - 0.05*float32(i)
		k.padded(hex(0xdcefff, glowing), span(-0.22, -0.08+0.28*scatter(i), y-0.008, y+0.008, -0.1, -0.095), 0.001)
	}
	k.Handle = vec{-0.05, 0.03, 0.125}
}

func bottle(k *kit) {
	k.spun(k.main.with(glass), vec{}, 14, [2]float32{0, 0}, [2]float32{0.045, 0}, [2]float32{0.045, 0.17}, [2]float32{0.037, 0.195},
		[2]float32{0.02, 0.22}, [2]float32{0.016, 0.24}, [2]float32{0.016, 0.28})
	k.spun(cream, vec{}, 14, [2]float32{0.046, 0.05}, [2]float32{0.046, 0.115})
	k.peg(roofRed, vec{0, 0.27, 0}, 0.019, 0.019, 0.03)
	k.node("liquid", vec{0, 0.006, 0}) // scaled along Y, it drains
	k.peg(wine, vec{0, 0.006, 0}, 0.039, 0.039, 0.15)
	k.Handle = vec{0, 0.11, 0}
}

func paper(k *kit) {
	k.turned(vec{}, axisY, 5, func() { k.padded(k.main.shaded(0.8), span(-0.1, 0.1, 0, 0.004, -0.14, 0.14), 0.001) })
	k.padded(k.main, span(-0.1, 0.1, 0.004, 0.009, -0.14, 0.14), 0.001)
	k.padded(coal, span(-0.075, 0.04, 0.008, 0.01, -0.115, -0.095), 0)
	for i := range 7 {
		z := -0.065 + 0.028*float32(i)
		k.padded(steel.with(matte), span(-0.075, 0.03+0.045*scatter(i), 0.008, 0.01, z, z+0.008), 0)
	}
	k.Handle = vec{0, 0.005, 0.12}
}

// book stands upright, with its spine to the front.
func book(k *kit) {
	k.padded(linen, span(0.006-k.x, k.x-0.006, 0.005, k.h-0.005, 0.005-k.z, k.z-0.004), 0.001)
	for _, side := range sides {
		k.padded(k.main, span(side*k.x, side*(k.x-0.006), 0, k.h, -k.z, k.z-0.002), 0.002)
	}
	k.padded(k.main, span(-k.x, k.x, 0, k.h, k.z-0.01, k.z-0.001), 0.003)
	k.padded(brass, span(0.006-k.x, k.x-0.006, 0.68*k.h, 0.8*k.h, k.z-0.004, k.z), 0)
	k.Handle = vec{0, k.h / 2, k.z / 2}
}

func gramophone(k *kit) {
	k.block(k.main.shaded(0.6), span(-0.22, 0.22, 0, 0.035, -0.22, 0.22))
	k.block(k.main, span(-0.2, 0.2, 0.03, 0.16, -0.2, 0.2))
	k.block(brass, span(-0.06, 0.06, 0.07, 0.115, 0.19, 0.206))
	k.peg(brass, vec{0, 0.16, -0.175}, 0.024, 0.02, 0.17)
	k.blob(brass, vec{0, 0.33, -0.175}, vec{0.03, 0.03, 0.03})
	k.block(steel, span(0, 0.02, 0.19, 0.205, -0.17, -0.03))
	k.turned(vec{0, 0.33, -0.175}, axisX, 55, func() {
		k.spun(brass, vec{}, 18, [2]float32{0.02, 0}, [2]float32{0.04, 0.13}, [2]float32{0.08, 0.23}, [2]float32{0.14, 0.3}, [2]float32{0.22, 0.335}, [2]float32{0.215, 0.345})
		k.spun(brass.shaded(0.75), vec{}, 18, [2]float32{0.215, 0.345}, [2]float32{0.13, 0.31}, [2]float32{0.07, 0.24})
		k.spun(darkWood, vec{}, 18, [2]float32{0.07, 0.24}, [2]float32{0, 0.15})
	})
	k.Handle = vec{0.25, 0.05, 0}
	k.node("crank", vec{0.2, 0.1, 0})
	k.block(steel, span(0.2, 0.235, 0.092, 0.108, -0.008, 0.008))
	k.block(steel, span(0.22, 0.235, 0.045, 0.108, -0.008, 0.008))
	k.blob(coal, vec{0.237, 0.05, 0}, vec{0.014, 0.014, 0.014})
	k.node("record", vec{0, 0.16, 0.025})
	k.spun(coal.with(glossy), vec{0, 0.16, 0.025}, 24, [2]float32{0.16, 0}, [2]float32{0.16, 0.014}, [2]float32{0, 0.014})
	k.peg(roofRed, vec{0, 0.17, 0.025}, 0.05, 0.05, 0.007)
	k.block(cream, span(0.015, 0.04, 0.175, 0.179, 0.018, 0.032)) // shows that it turns
}

func ball(k *kit) {
	for i, band := range [3][2]float32{{-90, -16}, {-16, 16}, {16, 90}} {
		k.turned(vec{0, k.x, 0}, axisZ, 25, func() {
			k.add([2]paint{k.main, linen}[i%2].with(glossy), func(m *model.Mesh) {
				addLathe(m, arc(0, 0, k.x, band[0], band[1], 5-3*(i%2)), 20, identity)
			})
		})
	}
	k.Handle = vec{0, k.x, 0}
}

// key lies flat, with its bit to the front.
func key(k *kit) {
	metal := k.main.with(glossy)
	k.add(metal, func(m *model.Mesh) {
		addLathe(m, arc(0.03, 0.01, 0.01, -180, 180, 6), 14, translation(vec{0, 0, -0.06}))
	})
	k.turned(vec{0, 0.01, -0.03}, axisX, 90, func() { k.peg(metal, vec{}, 0.008, 0.008, 0.13) })
	for _, z := range [2]float32{0.05, 0.078} {
		k.block(metal, span(0, 0.034, 0.004, 0.016, z, z+0.016))
	}
	k.Handle = vec{0, 0.01, -0.06}
}

// foliage adds balls of leaves, each given as a centre and a radius. The higher are the lighter.
func foliage(k *kit, squash float32, balls ...[4]float32) {
	for _, b := range balls {
		k.blob(k.main.shaded(0.55+0.75*b[1]/k.h), vec{b[0], b[1], b[2]}, vec{b[3], squash * b[3], b[3]})
	}
}

func tree(k *kit) {
	k.spun(darkWood, vec{}, 10, [2]float32{0.36, 0}, [2]float32{0.25, 0.2}, [2]float32{0.2, 0.7}, [2]float32{0.16, 2.8})
	k.turned(vec{0, 1.5, 0}, axisZ, -38, func() { k.peg(darkWood, vec{}, 0.11, 0.07, 1.2) })
	k.turned(vec{0, 1.8, 0}, axisZ, 42, func() { k.peg(darkWood, vec{}, 0.1, 0.06, 1) })
	foliage(k, 0.88, [4]float32{0, 3.53, 0, 1.1}, [4]float32{0.72, 2.85, 0.1, 0.78}, [4]float32{-0.7, 2.95, 0.15, 0.8},
		[4]float32{0.05, 2.8, 0.75, 0.75}, [4]float32{0, 2.9, -0.68, 0.82})
	k.blocks(post(0, 0, 0.45, 0, 2.2), post(0, 0, 2.2, 2.2, 4.2))
}

func bush(k *kit) {
	foliage(k, 1, [4]float32{0, 0.52, -0.03, 0.48}, [4]float32{0.36, 0.34, 0.08, 0.34}, [4]float32{-0.35, 0.35, 0.05, 0.35},
		[4]float32{0.02, 0.3, 0.3, 0.3}, [4]float32{-0.05, 0.3, -0.3, 0.3})
	for _, at := range []vec{{0.2, 0.8, 0.3}, {-0.22, 0.72, 0.34}, {0.52, 0.52, 0.31}, {-0.5, 0.6, 0.24}, {0.06, 0.45, 0.55}, {-0.08, 0.97, 0.1}, {0.2, 0.75, -0.4}} {
		k.blob(covers[0], at, vec{0.04, 0.04, 0.04})
	}
}

func trough(k *kit) {
	const board = 0.05
	low := 0.25 * k.h
	for _, side := range sides {
		repeat(low, k.h-0.03, 0.18, func(i int, y0, y1 float32) {
			k.block(k.main.varied(i), span(0.03-k.x, k.x-0.03, y0, y1, side*(k.z-0.02), side*(k.z-0.02-board)))
		})
		k.block(k.main.shaded(0.7), span(side*(k.x-0.02), side*(k.x-0.02-board), low, k.h-0.02, 0.03-k.z, k.z-0.03))
	}
	corners(k.x-0.045, k.z-0.045, func(x, z float32) { k.block(k.main.shaded(0.6), post(x, z, 0.09, 0, k.h)) })
	k.block(k.main.shaded(0.7), span(0.04-k.x, k.x-0.04, low, low+0.03, 0.04-k.z, k.z-0.04))
	k.Top = 0.82 * k.h
	k.node("liquid", vec{0, low + 0.03, 0})
	k.padded(water, span(0.06-k.x, k.x-0.06, low+0.03, k.Top, 0.06-k.z, k.z-0.06), 0.002)
}
