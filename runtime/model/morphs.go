package model

import "fmt"

// MorphNames names each of a pose's morph weights. Parts that have a morph of the same name share that name,
// and are meant to move together.
func (m *Model) MorphNames() []string {
	names := make([]string, len(m.Skeleton.Weights))
	for _, part := range m.Parts {
		for _, mesh := range part.Meshes {
			for k, morph := range mesh.Morphs {
				if names[part.FirstWeight+k] = morph.Name; morph.Name == "" {
					names[part.FirstWeight+k] = fmt.Sprint(part.Name, "_", k+1)
				}
			}
		}
	}
	return names
}
