package gallery

// The props of a farm or a garden. A tool stands upright, the way that it is carried.

var (
	leafGreen = hex(0x5fa04a, matte)
	stone     = hex(0xa39d94, matte)
)

func cottage(k *kit) {
	const eave = 0.25
	x, z, high, ridge := k.x-eave, k.z-eave, 0.6*k.h, 0.93*k.h
	k.solid(k.main, span(-x, x, 0, high, -z, z))
	k.block(stone, span(-x-0.03, x+0.03, 0, 0.35, -z-0.03, z+0.03))
	k.prism(k.main, -x, x, [2]float32{-z, high}, [2]float32{z, high}, [2]float32{0, ridge})
	under := func(across float32) float32 { return ridge - (ridge-high)*across/z }
	for _, side := range sides {
		repeat(0, k.z, 0.4, func(i int, from, to float32) {
			k.prism(roofRed.varied(i), -k.x, k.x, [2]float32{side * from, under(from)}, [2]float32{side * to, under(to)},
				[2]float32{side * to, under(to) + 0.15}, [2]float32{side * from, under(from) + 0.08})
		})
		cottageWindow(k, side*0.6*x, z)
	}
	k.block(stone, post(0.55*x, 0.2*z, 0.5, high, k.h))
	k.block(darkWood, span(-0.58, 0.58, 0, 2.12, z, z+0.05))
	k.block(covers[3], span(-0.48, 0.48, 0, 2.02, z, z+0.08))
	k.blob(brass, vec{0.33, 1, z + 0.1}, vec{0.04, 0.04, 0.04})
}

func cottageWindow(k *kit, x, z float32) {
	k.block(linen, span(x-0.42, x+0.42, 1, 1.9, z, z+0.04))
	corners(0.19, 0.2, func(across, up float32) {
		k.padded(pane, span(x+across-0.16, x+across+0.16, 1.28+up, 1.62+up, z, z+0.05), 0.002)
	})
	for _, side := range sides {
		k.block(covers[3], span(x+side*0.43, x+side*0.68, 1, 1.9, z, z+0.05))
	}
	k.block(darkWood, span(x-0.45, x+0.45, 0.82, 0.98, z, z+0.2))
	for i := range 4 {
		k.blob(covers[2*(i%2)], vec{x - 0.33 + 0.22*float32(i), 1.02, z + 0.12}, vec{0.1, 0.08, 0.08})
	}
}

func kennel(k *kit) {
	x, z, high, ridge := k.x-0.09, k.z-0.06, 0.58*k.h, 0.93*k.h
	repeat(0, high, 0.16, func(i int, y0, y1 float32) { k.padded(k.main.varied(i), span(-x, x, y0, y1, -z, z), 0.008) })
	// A prism is drawn out along X, and the ridge runs from front to back.
	k.turned(vec{}, axisY, -90, func() {
		k.prism(k.main, -z, z, [2]float32{-x, high}, [2]float32{x, high}, [2]float32{0, ridge})
		under := func(across float32) float32 { return ridge - (ridge-high)*across/x }
		for _, side := range sides {
			repeat(0, k.x, 0.18, func(i int, from, to float32) {
				k.prism(roofRed.varied(i), -k.z, k.z, [2]float32{side * from, under(from)}, [2]float32{side * to, under(to)},
					[2]float32{side * to, under(to) + 0.08}, [2]float32{side * from, under(from) + 0.06})
			})
		}
		for n, p := range [2]paint{linen, coal} {
			r := 0.66*x - 0.05*float32(n)
			arch := [][2]float32{{-r, 0}, {r, 0}}
			for i := range 9 {
				sin, cos := sinCos(180 * float32(i) / 8)
				arch = append(arch, [2]float32{r * cos, 0.65*high + r*sin})
			}
			k.prism(p, z-0.02, z+0.015+0.004*float32(n), arch...)
		}
	})
}

func hay(k *kit) {
	repeat(-k.x, k.x, 0.2, func(i int, x0, x1 float32) {
		in := 0.01 + 0.02*scatter(i)
		k.padded(k.main.varied(i), span(max(x0-0.04, -k.x), min(x1+0.04, k.x), 0, k.h-in, in-k.z, k.z-in), 0.05)
	})
	for _, side := range sides {
		k.padded(darkWood.shaded(1.4), span(side*0.5*k.x-0.012, side*0.5*k.x+0.012, 0, k.h, -k.z, k.z), 0.04)
	}
	k.Top = k.h
}

func flowers(k *kit) {
	k.blob(leafGreen.shaded(0.8), vec{0, 0.09, 0}, vec{0.24, 0.09, 0.2})
	for i := range 5 {
		sin, cos := sinCos(72 * float32(i))
		k.turned(vec{0.12 * sin, 0.05, 0.1 * cos}, vec{cos, 0, -sin}, 14+12*scatter(i), func() {
			tall := 0.28 + 0.16*scatter(i+5)
			k.spun(leafGreen, vec{}, 4, [2]float32{0.012, 0}, [2]float32{0.009, tall})
			k.spun(k.main.varied(i), vec{0, tall, 0}, 7, [2]float32{0, -0.04}, [2]float32{0.08, 0.015}, [2]float32{0.06, 0.035}, [2]float32{0, 0.02})
			k.spun(brass.with(matte), vec{0, tall, 0}, 6, [2]float32{0.032, 0.02}, [2]float32{0.02, 0.05}, [2]float32{0, 0.055})
		})
	}
}

// leaves lie scattered, each a little over the last so that no two flicker.
func leaves(k *kit) {
	const count = 22
	for i := range count {
		sin, cos := sinCos(137.5 * float32(i))
		out := 0.2 + 0.8*float32(i)/count
		k.turned(vec{k.x * out * sin, k.h * float32(i) / count / 2, k.z * out * cos}, axisY, 360*scatter(i), func() {
			k.prism([3]paint{k.main, k.main.shaded(0.6), straw}[i%3], -0.03, 0.03, [2]float32{-0.07, 0}, [2]float32{0.07, 0}, [2]float32{0, k.h / 2})
		})
	}
}

func broom(k *kit) {
	k.peg(k.main, vec{0, 0.3, 0}, 0.018, 0.018, k.h-0.3)
	k.turned(vec{}, axisY, 90, func() {
		repeat(-k.x, k.x, 0.05, func(i int, from, to float32) {
			k.prism(straw.varied(i), -k.z, k.z, [2]float32{from, 0}, [2]float32{to, 0}, [2]float32{0.35 * to, 0.34}, [2]float32{0.35 * from, 0.34})
		})
	})
	k.block(covers[0], span(-0.08, 0.08, 0.26, 0.31, -k.z-0.005, k.z+0.005))
	k.Handle = vec{0, 0.75 * k.h, 0}
}

func stick(k *kit) {
	k.peg(k.main, vec{}, 0.018, 0.011, k.h)
	k.turned(vec{0, 0.65 * k.h, 0}, axisZ, 22, func() {
		k.peg(k.main, vec{}, 0.009, 0.006, 0.1)
		k.blob(leafGreen, vec{0, 0.13, 0}, vec{0.025, 0.05, 0.008})
	})
	k.Handle = vec{0, 0.2 * k.h, 0}
}

func club(k *kit) {
	k.spun(k.main, vec{}, 10, [2]float32{0, 0}, [2]float32{0.036, 0.01}, [2]float32{0.024, 0.06}, [2]float32{0.028, 0.26},
		[2]float32{0.065, 0.6}, [2]float32{0.072, 0.72}, [2]float32{0.05, 0.82}, [2]float32{0, 0.85})
	for i := range 3 {
		sin, cos := sinCos(125 * float32(i))
		k.blob(k.main.shaded(0.6), vec{0.055 * sin, 0.54 + 0.1*float32(i), 0.055 * cos}, vec{0.03, 0.03, 0.03})
	}
	k.Handle = vec{0, 0.2 * k.h, 0}
}

// carrot stands on its leaves, by which it is held out.
func carrot(k *kit) {
	k.peg(leafGreen, vec{}, 0.04, 0.014, 0.14)
	k.spun(k.main, vec{}, 10, [2]float32{0, 0.13}, [2]float32{0.036, 0.14}, [2]float32{0.045, 0.18}, [2]float32{0.03, 0.32}, [2]float32{0, 0.42})
	k.Handle = vec{0, 0.2 * k.h, 0}
}
