//go:build linux

package editor

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// peakMemory returns the most MiB that the editor has had resident.
func (d *desk) peakMemory() (mebibytes float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", d.now.Process))
	d.must(err)
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(peak, &mebibytes)
	d.must(err)
	return mebibytes / 1024
}

// processorTime returns how long all the editor's threads have run.
func (d *desk) processorTime() (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", d.now.Process))
	d.must(err)
	for _, thread := range threads {
		var ran time.Duration
		if figures, err := os.ReadFile(thread); err == nil { // it may have ended
			_, err = fmt.Sscan(string(figures), &ran)
			d.must(err)
		}
		total += ran
	}
	return total
}

// godot opens Godot's editor on a project of one lit box, which it leaves after its first frame.
func (d *desk) godot() (seconds, mebibytes float64) {
	d.lay("godot", map[string]string{
		"project.godot": "config_version=4\n[application]\nconfig/name=\"Box\"\nrun/main_scene=\"res://box.tscn\"\n",
		"box.tscn": "[gd_scene format=2]\n[node name=\"Box\" type=\"Spatial\"]\n[node name=\"Shape\" type=\"CSGBox\" parent=\".\"]\n" +
			"[node name=\"Sun\" type=\"DirectionalLight\" parent=\".\"]\n",
	})
	peer, began := d.command("godot3", "--editor", "--quit", "--audio-driver", "Dummy", "--path", "godot"), time.Now()
	peer.Env = append(peer.Env, "XDG_DATA_HOME="+d.dir)
	if out, err := peer.CombinedOutput(); err != nil {
		d.Fatalf("Godot: %v: %s", err, out)
	}
	return time.Since(began).Seconds(), float64(peer.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
}

// BenchmarkOpening is the time by the clock until the editor shows a small project, at the best of three starts.
func BenchmarkOpening(b *testing.B) {
	d, own, peer := newDesk(b, 1280, 800), [2]float64{1e9, 1e9}, [2]float64{1e9, 1e9}
	_, noGodot := exec.LookPath("godot3")
	for b.Loop() {
		for range 3 {
			began := time.Now()
			d.open(Options{Project: "example:guard"})
			d.until("the scene", func() bool { return d.now.Showing })
			seconds := time.Since(began).Seconds()
			d.settle()
			own = [2]float64{min(own[0], seconds), min(own[1], d.peakMemory())}
			d.key("ctrl+q")
			if d.ended(); noGodot == nil {
				seconds, mebibytes := d.godot()
				peer = [2]float64{min(peer[0], seconds), min(peer[1], mebibytes)}
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(own[0], "s")
	if b.ReportMetric(own[1], "MiB"); noGodot == nil {
		b.ReportMetric(peer[0], "Godot-s")
		b.ReportMetric(peer[1], "Godot-MiB")
		b.ReportMetric(peer[0]/own[0], "×Godot")
		b.ReportMetric(own[1]/peer[1], "of-Godot's-memory")
	}
}

// BenchmarkFarm counts the pictures of the farm as it plays, and then what the editor costs when nothing moves.
func BenchmarkFarm(b *testing.B) {
	d := newDesk(b, 1280, 800)
	d.open(Options{Project: "example:farm", Play: true})
	time.Sleep(8 * time.Second) // for the quality to settle
	count := func() int {
		d.until("a report", func() bool { return true })
		return d.now.Frames
	}
	before, began := count(), time.Now()
	for b.Loop() {
		time.Sleep(20 * time.Second)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(count()-before)/time.Since(began).Seconds(), "frames/s")
	d.keep("farm")
	d.key("F8")
	time.Sleep(time.Second)
	d.settle()
	time.Sleep(2 * time.Second)
	ran, began := d.processorTime(), time.Now()
	time.Sleep(10 * time.Second)
	b.ReportMetric(100*float64(d.processorTime()-ran)/float64(time.Since(began)), "%-of-a-core-at-rest")
}
