package editor

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"troupe/formats/gltf"
	"troupe/stage/film"
)

func TestRecordingAndBakingThePlay(t *testing.T) {
	if film.MP4.Ready() != nil {
		t.Skip("there is no ffmpeg")
	}
	d := newDesk(t, 1280, 800)
	d.open(Options{Project: "example:farm"})
	set := func(field, option string) {
		d.click("field/film." + field)
		d.click("item/" + option)
		d.gone("item/" + option)
	}
	save := func(verb, name string) {
		d.click("answer/" + verb + "…")
		d.write("picker/name", name)
		d.enter()
	}
	d.key("F5")
	d.see("time", "0:02")
	d.key("F8")
	d.menu("File", "record")
	d.see("field/film.play", lastPlay)
	d.picture("video")
	set("play", newPlay)
	set("camera", "behind")
	set("subject", "farmer")
	set("format", silent)
	set("rate", "60")
	d.see("fault/film.draft", "at most 50")
	d.keep("fault")
	set("format", withSound)
	d.gone("fault/film.draft")
	save("Record", "long")
	d.see("status", "recording long.mp4: ")
	d.keep("progress")
	d.key("ctrl+q")
	d.see("dialog", "Quit before")
	d.click("answer/Cancel")
	d.click("cancel")
	d.see("status", "long.mp4 was cancelled")

	d.menu("File", "record")
	set("size", "480 × 270")
	set("rate", "10")
	d.click("field/film.draft")
	d.click("field/film.seconds/0")
	d.write("field/film.seconds/0", "0.4") // and it counts with no Enter
	save("Record", "short")
	d.see("status", "made ")
	streams, err := d.command("ffprobe", "-v", "error", "-show_entries", "stream=codec_type,width,duration", "-of", "csv=p=0", "short.mp4").Output()
	if !regexp.MustCompile(`^video,480,0\.40+\naudio,0\.[34]`).Match(streams) {
		t.Errorf("%v: %s", err, streams)
	}

	d.menu("File", "bake")
	d.see("dialog", "Bake the play")
	d.keep("bake")
	save("Bake", "baked")
	d.see("status", "baked.glb")
	d.see("status", "made ")
	data, err := os.ReadFile(filepath.Join(d.dir, "baked.glb"))
	d.must(err)
	if m, _, err := gltf.Read("baked.glb", data, nil); err != nil || m.Skeleton.Find("farmer") < 0 {
		t.Errorf("there is no farmer: %v", err)
	}
	for _, pattern := range []string{"long*", ".troupe-*"} {
		if left, _ := filepath.Glob(filepath.Join(d.dir, pattern)); left != nil {
			t.Errorf("it left %v", left)
		}
	}
}
