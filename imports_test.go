package troupe_test

import (
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// layers lists the top folders from the bottom up. Each may import only itself and those before it.
var layers = []string{"runtime", "formats", "projects", "stage", "remote", "internal", "editor", "cmd", "bench"}

// apart lists the folders that stand side by side, or that must stay out of another in spite of the order.
var apart = [][2]string{{"stage", "projects"}, {"remote", "stage"}}

// confined gives, for each library that only one folder may import, that folder.
var confined = map[string]string{
	"fyne.io/":                         "editor",
	"github.com/go-gl/gl/":             "stage",
	"github.com/go-gl/glfw/":           "stage",
	"github.com/faiface/beep/speaker/": "stage",
	"github.com/nats-io/":              "remote",
	"go.etcd.io/bbolt/":                "projects",
}

// impure is what would let the runtime reach C, files, the network or a clock, or draw numbers from outside its seed.
var impure = []string{"C", "os", "io/fs", "io/ioutil", "path/filepath", "embed", "net", "time", "syscall", "plugin", "log", "math/rand", "crypto/rand"}

func goTool(t *testing.T, environment []string, args ...string) string {
	t.Helper()
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), environment...)
	var complaints strings.Builder
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, &complaints)
	}
	return strings.TrimSpace(string(out))
}

func within(path, folder string) bool {
	return strings.HasPrefix(path+"/", strings.TrimSuffix(folder, "/")+"/")
}

func topFolder(path string) string { return strings.Split(strings.TrimPrefix(path, "troupe/"), "/")[0] }

func TestImportsPointOneWay(t *testing.T) {
	packages := strings.Split(goTool(t, nil, "list", "-f", `{{.ImportPath}} {{.Dir}}|{{join .Imports " "}}`, "./..."), "\n")
	for _, line := range packages {
		head, imports, _ := strings.Cut(line, "|")
		path, folder, _ := strings.Cut(head, " ")
		// Listing the folder makes the test cache notice a change in it.
		if _, err := os.ReadDir(folder); err != nil {
			t.Fatal(err)
		}
		from := topFolder(path)
		if path != "troupe" && !slices.Contains(layers, from) {
			t.Errorf("%s is in no layer", path)
		}
		for _, imported := range strings.Fields(imports) {
			if to := topFolder(imported); within(imported, "troupe") &&
				(slices.Index(layers, to) > slices.Index(layers, from) || slices.Contains(apart, [2]string{from, to})) {
				t.Errorf("%s imports %s, against the direction of imports", path, imported)
			}
			for library, only := range confined {
				if within(imported, library) && from != only {
					t.Errorf("%s imports %s, which only %s may", path, imported, only)
				}
			}
			if from == "runtime" && slices.ContainsFunc(impure, func(p string) bool { return within(imported, p) }) {
				t.Errorf("%s imports %s, and the runtime must be pure", path, imported)
			}
		}
	}
	if len(packages) < len(layers) {
		t.Errorf("only %d packages were found", len(packages))
	}
}

func TestThePlayerHasNoFyneOrNATS(t *testing.T) {
	if deps := goTool(t, nil, "list", "-deps", "./cmd/player"); strings.Contains(deps, "fyne.io") || strings.Contains(deps, "nats-io") || !strings.Contains(deps, "troupe/runtime/sim") {
		t.Errorf("the player is built from:\n%s", deps)
	}
}

func TestThePlayerIsSmallAndNeedsOnlyADesktop(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it reads a Linux program")
	}
	file := filepath.Join(t.TempDir(), "player")
	goTool(t, nil, "build", "-ldflags=-s -w", "-o", file, "./cmd/player")
	if data, err := os.ReadFile(file); err != nil || len(data) >= 20e6 {
		t.Errorf("it has %d bytes (%v)", len(data), err)
	}
	program, err := elf.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = program.Close() }()
	libraries, err := program.ImportedLibraries()
	for _, library := range libraries {
		if name, _, _ := strings.Cut(library, ".so"); !slices.Contains(strings.Fields("libGL libX11 libc libm libdl libpthread librt libresolv"), name) &&
			!strings.HasPrefix(name, "libX") && !strings.HasPrefix(name, "ld-") {
			t.Errorf("it cannot start without %s", library)
		}
	}
	if len(libraries) == 0 {
		t.Errorf("its libraries were not read: %v", err)
	}
}

func TestTheRuntimeBuildsForTheBrowser(t *testing.T) {
	goTool(t, []string{"GOOS=js", "GOARCH=wasm"}, "build", "./runtime/...")
}
