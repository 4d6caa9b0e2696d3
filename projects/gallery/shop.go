package gallery

import "troupe/runtime/model"

// The fittings of a shop, and what it sells. What is sold is under 0.21 m on one side, so that one hand takes it.

var (
	crust  = hex(0xcf8b3e, matte)
	tomato = hex(0xd8402f, glossy)
)

// fruit adds a ball with few faces, since a stand has dozens.
func (k *kit) fruit(p paint, centre, radii vec) {
	k.add(p, func(m *model.Mesh) {
		addLathe(m, arc(0, 0, 1, -45, 90, 3), 8, translation(centre).Mul4(stretching(radii)))
	})
}

// stand is a table of trays that lean towards the front. Fill is called for each tray, in the tray's own space.
func stand(k *kit, fill func(tray int, x0, x1, z float32)) {
	const lean, rim = 20, 0.09
	low, z := k.h-0.36*k.d-rim, 0.96*k.z
	k.block(k.main, span(0.03-k.x, k.x-0.03, 0.12, low, 0.04-k.z, k.z-0.04))
	k.prism(k.main.shaded(0.7), 0.03-k.x, k.x-0.03, [2]float32{0.04 - k.z, low}, [2]float32{k.z - 0.04, low}, [2]float32{0.04 - k.z, low + 0.33*k.d})
	k.block(k.main.shaded(1.5), span(0.12-k.x, k.x-0.12, 0.12+0.2*(low-0.12), 0.85*low, k.z-0.06, k.z-0.025))
	corners(k.x-0.08, k.z-0.09, func(x, z float32) { k.block(darkWood, post(x, z, 0.07, 0, 0.13)) })
	k.turned(vec{0, low + 0.18*k.d, -0.02}, axisX, lean, func() {
		repeat(-k.x, k.x, max(0.5, k.w/6), func(i int, x0, x1 float32) {
			x0, x1 = x0+0.008, x1-0.008
			k.padded(wood.shaded(0.6), span(x0, x1, 0, 0.02, -z, z), 0)
			for n, side := range sides {
				edge := [2]float32{x0 + 0.01, x1 - 0.01}[n]
				k.padded(wood, span(x0, x1, 0, rim, side*z, side*(z-0.02)), 0.004)
				k.padded(wood, span(edge-0.01, edge+0.01, 0, rim, -z, z), 0.004)
			}
			fill(i, x0+0.02, x1-0.02, z-0.02)
		})
	})
}

func fruitStand(k *kit) {
	kinds := [3]paint{hex(0x9cc23f, glossy), tomato, hex(0xf29a22, matte)}
	stand(k, func(tray int, x0, x1, z float32) {
		apart := max(0.15, (x1-x0)/4, z/3)
		repeat(-z, z, apart, func(row int, z0, z1 float32) {
			repeat(x0, x1, apart, func(i int, from, to float32) {
				n, r := 31*tray+7*row+i, 0.48*min(to-from, z1-z0)
				k.fruit(kinds[tray%3].varied(n), vec{(from + to) / 2, 0.06 + 0.02*scatter(n), (z0 + z1) / 2}, vec{r, 0.06, r})
			})
		})
	})
}

func breadStand(k *kit) {
	stand(k, func(tray int, x0, x1, z float32) {
		// Long loaves, cobs and dark tins take turns.
		across, along := [3]float32{0.11, 0.22, 0.15}[tray%3], [3]float32{2 * z, 0.22, 0.3}[tray%3]
		repeat(-z, z, max(along, z/3), func(row int, z0, z1 float32) {
			repeat(x0, x1, max(across, (x1-x0)/5), func(i int, from, to float32) {
				at, bake := vec{(from + to) / 2, 0.07, (z0 + z1) / 2}, crust.shaded([3]float32{1.35, 1, 0.5}[tray%3]).varied(5*row+i)
				k.fruit(bake, at, vec{0.48 * (to - from), 0.07, 0.49 * (z1 - z0)})
				k.fruit(cream, at.Add(vec{0, 0.055, 0}), vec{0.1 * (to - from), 0.017, 0.25 * (z1 - z0)})
			})
		})
	})
}

// groceries is a shelf with rows of jars, tins and packets.
func groceries(k *kit) {
	shelving(k, 0.13*k.w, 0.15, func(n int, x0, x1, y0, y1 float32) {
		kind := n / 3 // the same goods stand together
		p, x, r := covers[int(scatter(kind+300)*5)], (x0+x1)/2, min(0.36*(x1-x0), 0.7*k.z)
		height := (y1 - y0) * (0.42 + 0.3*scatter(kind))
		if kind%3 == 0 {
			k.prism(p, x0+0.012, x1-0.012, [2]float32{-0.5 * k.z, y0}, [2]float32{0.6 * k.z, y0}, [2]float32{0.6 * k.z, y0 + 1.15*height}, [2]float32{-0.5 * k.z, y0 + 1.15*height})
			k.prism(cream, x-0.7*r, x+0.7*r, [2]float32{0, y0 + 0.4*height}, [2]float32{0.62 * k.z, y0 + 0.4*height}, [2]float32{0.62 * k.z, y0 + 0.85*height}, [2]float32{0, y0 + 0.85*height})
			return
		}
		at, lid := vec{x, y0, 0.2 * k.z}, [2]paint{cream, brass.with(matte)}[kind%2]
		k.spun(p, at, 7, [2]float32{r, 0}, [2]float32{r, 0.78 * height})
		k.spun(lid, at, 7, [2]float32{r, 0.78 * height}, [2]float32{0.85 * r, height}, [2]float32{0, height})
	})
}

// till has its keys and its drawer at the front, for the one who works it.
func till(k *kit) {
	k.block(darkWood, span(-0.2, 0.2, 0, 0.1, -0.18, 0.17))
	k.prism(k.main.with(glossy), -0.18, 0.18, [2]float32{-0.16, 0.1}, [2]float32{0.15, 0.1}, [2]float32{0.15, 0.13}, [2]float32{-0.05, 0.26}, [2]float32{-0.16, 0.26})
	k.block(k.main, span(-0.13, 0.13, 0.25, 0.36, -0.15, -0.07))
	k.padded(linen, span(-0.105, 0.105, 0.28, 0.34, -0.154, -0.066), 0.002)
	for i := range 3 {
		x := 0.06 * float32(i-1)
		k.padded(coal, span(x-0.012, x+0.012, 0.292, 0.328, -0.156, -0.064), 0)
		k.turned(vec{0, 0.15 + 0.04*float32(i), 0.115 - 0.06*float32(i)}, axisX, 33, func() {
			repeat(-0.16, 0.16, 0.064, func(_ int, x0, x1 float32) { k.peg(cream, vec{(x0 + x1) / 2, 0, 0}, 0.018, 0.018, 0.022) })
		})
	}
	k.Handle = vec{0, 0.2, 0.055}
	k.node("drawer", vec{0, 0.05, 0.17})
	k.block(wood, span(-0.17, 0.17, 0.015, 0.085, -0.1, 0.18))
	k.padded(coal, span(-0.15, 0.15, 0.08, 0.087, 0, 0.16), 0)
	k.blob(brass, vec{0, 0.05, 0.185}, vec{0.016, 0.016, 0.012})
}

// basket is wide and low, so that what lies in it is seen, and a dog can get at it.
func basket(k *kit) {
	const rows = 4
	bed := 0.7 * k.h
	for i := range rows {
		y0, y1 := k.h*float32(i)/rows, k.h*float32(i+1)/rows
		r := k.x * (0.8 + 0.05*float32(i+1))
		k.spun(k.main.shaded(0.8+0.3*float32(i%2)), vec{}, 18, [2]float32{r - 0.03, y0}, [2]float32{r, (y0 + y1) / 2}, [2]float32{r - 0.015, y1}, [2]float32{r - 0.04, y1})
	}
	k.spun(linen, vec{}, 18, [2]float32{k.x - 0.04, k.h}, [2]float32{k.x - 0.07, bed}, [2]float32{0, bed})
	k.blocks(post(0, 0, 0.85*k.w, 0, bed))
	k.Top = bed
}

// awning slopes down from a wall behind it.
func awning(k *kit) {
	hem := 0.3 * k.h
	repeat(-k.x, k.x, 0.25, func(i int, x0, x1 float32) {
		stripe := [2]paint{k.main, linen}[i%2]
		k.prism(stripe, x0, x1, [2]float32{-k.z, k.h - 0.03}, [2]float32{k.z, hem - 0.03}, [2]float32{k.z, hem}, [2]float32{-k.z, k.h})
		k.padded(stripe, span(x0, x1, 0, hem, k.z-0.025, k.z), 0.02)
	})
}

func apple(k *kit) {
	k.spun(k.main.with(glossy), vec{}, 12, [2]float32{0, 0.008}, [2]float32{0.025, 0}, [2]float32{0.052, 0.025}, [2]float32{0.06, 0.06},
		[2]float32{0.05, 0.092}, [2]float32{0.025, 0.105}, [2]float32{0, 0.095})
	k.peg(darkWood, vec{0, 0.09, 0}, 0.004, 0.005, 0.03)
	k.blob(leafGreen, vec{0.022, 0.113, 0}, vec{0.02, 0.004, 0.011})
	k.Handle = vec{0, 0.055, 0}
}

func loaf(k *kit) {
	k.padded(k.main.shaded(1.25), span(-0.06, 0.06, 0, 0.075, -0.13, 0.13), 0.02)
	k.blob(k.main, vec{0, 0.075, 0}, vec{0.07, 0.045, 0.14})
	for i := range 3 {
		z := 0.06 * float32(i-1)
		k.blob(cream, vec{0, 0.113 - 1.3*z*z, z}, vec{0.04, 0.008, 0.009})
	}
	k.Handle = vec{0, 0.06, 0}
}

func jar(k *kit) {
	k.spun(k.main.with(glossy), vec{}, 14, [2]float32{0, 0}, [2]float32{0.052, 0}, [2]float32{0.052, 0.115}, [2]float32{0.04, 0.135})
	k.spun(cream, vec{}, 14, [2]float32{0.054, 0.035}, [2]float32{0.054, 0.09})
	k.peg(covers[0], vec{0, 0.132, 0}, 0.046, 0.046, 0.028)
	k.Handle = vec{0, 0.07, 0}
}

// sausages lie in a string of three from side to side, as a dog carries them.
func sausages(k *kit) {
	k.blob(k.main.with(glossy), vec{0, 0.035, 0.025}, vec{0.085, 0.035, 0.035})
	for _, side := range sides {
		k.turned(vec{side * 0.075, 0.035, 0.025}, axisY, side*25, func() {
			k.blob(k.main.with(glossy).shaded(0.85), vec{side * 0.075, 0, 0}, vec{0.085, 0.035, 0.035})
			k.blob(cream, vec{side * 0.162, 0, 0}, vec{0.012, 0.012, 0.012})
		})
	}
	k.Handle = vec{0, 0.035, 0.025}
}

func coin(k *kit) {
	k.spun(k.main.with(glossy), vec{}, 16, [2]float32{0, 0}, [2]float32{k.x, 0}, [2]float32{k.x, k.h}, [2]float32{0.8 * k.x, k.h},
		[2]float32{0.78 * k.x, 0.7 * k.h}, [2]float32{0, 0.7 * k.h})
	k.Handle = vec{0, k.h / 2, 0}
}
