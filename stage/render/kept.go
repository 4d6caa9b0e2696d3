package render

// kept holds what has been made for recent frames, such as meshes in the driver's memory.
type kept[K comparable, V any] map[K]*keptValue[V]

type keptValue[V any] struct {
	value V
	shown int // the last frame that had it
}

func (k kept[K, V]) get(key K, frame int, make func() V) V {
	v := k[key]
	if v == nil {
		v = &keptValue[V]{value: make()}
		k[key] = v
	}
	v.shown = frame
	return v.value
}

// drop frees whatever was last shown before a frame.
func (k kept[K, V]) drop(before int, free func(V)) {
	for key, v := range k {
		if v.shown < before {
			free(v.value)
			delete(k, key)
		}
	}
}
