package papers

import (
	"testing"

	"troupe/projects/internal/trial"
)

// alone plays main() for ten seconds with an actor at the origin, facing +Z, and any other entities.
func alone(t *testing.T, script string, others ...string) *trial.Run {
	t.Helper()
	files := trial.Solo(script, "attributes: {}")
	for _, entity := range others {
		files[trial.Scene] += "- " + entity + "\n"
	}
	return trial.Play(t, files, 10)
}

// cast is a scene's entities, and scripts as pairs of name and text.
func cast(entities string, scripts ...string) trial.Files {
	files := trial.Files{trial.Scene: "entities:" + entities}
	for i := 0; i < len(scripts); i += 2 {
		files["scripts/"+scripts[i]+".act"] = scripts[i+1]
	}
	return files
}
