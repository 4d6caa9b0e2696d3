package bench

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"troupe/runtime/anim"
)

const posedJoints, posedKeys, posedCharacters = 65, 31, 100

// swaying is a clip that turns each joint to and fro about Z, in its own time.
func swaying(random *rand.Rand) *anim.Clip {
	clip, times := &anim.Clip{Duration: 1}, make([]float32, posedKeys)
	for i := range times {
		times[i] = float32(i) / (posedKeys - 1)
	}
	for joint := range posedJoints {
		track, phase := anim.Track{Target: joint, Property: anim.Rotation, Times: times}, random.Float64()
		for _, time := range times {
			sin, cos := math.Sincos(0.35 * math.Sin(2*math.Pi*(float64(time)+phase)))
			track.Values = append(track.Values, 0, 0, float32(sin), float32(cos))
		}
		clip.Tracks = append(clip.Tracks, track)
	}
	return clip
}

// threeJS returns how many poses three.js makes in a second of processor time, or 0 if Node cannot find it.
func threeJS(b *testing.B, clips ...*anim.Clip) float64 {
	if exec.Command("node", "-e", `require.resolve("three")`).Run() != nil {
		return 0
	}
	work := struct {
		Times      []float32     `json:"times"`
		Clips      [][][]float32 `json:"clips"`
		Characters int           `json:"characters"`
	}{clips[0].Tracks[0].Times, make([][][]float32, len(clips)), posedCharacters}
	for i, clip := range clips {
		for _, track := range clip.Tracks {
			work.Clips[i] = append(work.Clips[i], track.Values)
		}
	}
	data, err := json.Marshal(work)
	if err != nil {
		b.Fatal(err)
	}
	peer := exec.Command("node", "testdata/pose.cjs")
	peer.Stdin = bytes.NewReader(data)
	out, err := peer.CombinedOutput()
	seconds, bad := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
	if err != nil || bad != nil {
		b.Fatalf("three.js: %v: %s", err, out)
	}
	return 1 / seconds
}

// BenchmarkPose samples two looping clips, blends them, and finds the joints' matrices, for a hundred characters.
func BenchmarkPose(b *testing.B) {
	random, skeleton := rand.New(rand.NewPCG(1, 2)), &anim.Skeleton{}
	for joint := range posedJoints {
		rest := anim.Identity()
		rest.Translation[1] = 1
		skeleton.Names, skeleton.Parents, skeleton.Rest = append(skeleton.Names, ""), append(skeleton.Parents, joint-1), append(skeleton.Rest, rest)
	}
	layers := []anim.Layer{{Clip: swaying(random), Weight: 0.4}, {Clip: swaying(random), Weight: 0.6}}
	var cast []func(seconds float64)
	for i := range posedCharacters {
		pose := anim.NewPose(skeleton)
		matrices := pose.Matrices(nil)
		cast = append(cast, func(seconds float64) {
			seconds += float64(i) / posedCharacters
			layers[0].Time, layers[1].Time = layers[0].Clip.Loop(seconds), layers[1].Clip.Loop(1.3*seconds)
			pose.Blend(layers)
			matrices = pose.Matrices(matrices)
		})
	}
	own, peer := quickest(b, func() float64 {
		const frames = 1000
		began := processorTime()
		for frame := range frames {
			for _, pose := range cast {
				pose(float64(frame) / 30)
			}
		}
		return frames * posedCharacters / (processorTime() - began)
	}, func() float64 { return threeJS(b, layers[0].Clip, layers[1].Clip) })
	if b.ReportMetric(1e6/own, "µs"); peer > 0 {
		b.ReportMetric(1e6/peer, "three.js-µs")
		b.ReportMetric(own/peer, "×three.js")
	}
}
