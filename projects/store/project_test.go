package store

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"troupe/projects/document"
)

func unpacked(t *testing.T) string {
	folder := filepath.Join(t.TempDir(), "p")
	must(t, Unpack(sample(), folder))
	return folder
}

func open(t *testing.T, where string) *Project {
	t.Helper()
	p, err := Open(where)
	must(t, err)
	t.Cleanup(p.Close)
	return p
}

func TestSavingAFolderTouchesOnlyWhatChanged(t *testing.T) {
	folder := unpacked(t)
	must(t, os.Mkdir(folder+"/.git", 0o777))
	must(t, os.WriteFile(folder+"/.git/HEAD", nil, 0o666))
	p := open(t, folder)
	must(t, os.WriteFile(folder+"/notes.txt", []byte("new"), 0o666))
	must(t, os.WriteFile(folder+"/scripts/s1.act", []byte("theirs"), 0o666))
	must(t, p.Doc.Edit("edit", func(c *document.Change) error {
		c.Remove("assets/für Zoë/big.bin")
		return c.SetScript("s2", "ours")
	}))
	must(t, p.Save(p.Doc.Snapshot()))

	after := mustRead(t, folder)
	if after.Text("notes.txt") != "new" || after.Script("s1") != "theirs" || after.Script("s2") != "ours" || slices.Contains(after.Paths(), ".git/HEAD") {
		t.Errorf("the folder has %q", after.Paths())
	}
	if _, err := os.Stat(folder + "/assets/für Zoë"); err == nil {
		t.Error("an emptied folder is left")
	}
	_, err := os.Stat(folder + "/.git/HEAD")
	must(t, err)
}

func TestAFailedSaveOfAFolderChangesNothing(t *testing.T) {
	folder := unpacked(t)
	p := open(t, folder)
	must(t, os.Mkdir(folder+"/scripts/z.act", 0o777))
	must(t, p.Doc.Edit("edit", func(c *document.Change) error {
		c.Remove("empty")
		return errors.Join(c.SetScript("s0", "changed"), c.PutText("scripts/z.act", ""))
	}))
	wantError(t, p.Save(p.Doc.Snapshot()), "z.act", "a folder has that name")
	if left, _ := filepath.Glob(folder + "/scripts/.*"); len(left) > 0 || !mustRead(t, folder).Equal(sample()) {
		t.Errorf("the folder changed; %q are left", left)
	}
}

func TestLinksOutOfAFolderAreNotFollowed(t *testing.T) {
	folder, outside := unpacked(t), t.TempDir()
	must(t, os.WriteFile(outside+"/private.act", []byte("private"), 0o666))
	if errors.Join(os.Symlink(outside+"/private.act", folder+"/scripts/out.act"), os.Symlink(outside, folder+"/modes"), os.Symlink("s0.act", folder+"/scripts/in.act")) != nil {
		t.Skip("links cannot be made here")
	}
	p := open(t, folder)
	if s := p.Doc.Snapshot(); len(p.Warnings) != 2 || s.Script("out") != "" || s.Script("in") != s.Script("s0") {
		t.Errorf("got %q and %v", s.Paths(), p.Warnings)
	}
	must(t, p.Doc.Edit("edit", func(c *document.Change) error { _, err := c.CreateGraph("g"); return err }))
	wantError(t, p.Save(p.Doc.Snapshot()), "g.yaml")
	if entries, _ := os.ReadDir(outside); len(entries) != 1 {
		t.Errorf("the save wrote outside: %v", entries)
	}
}

func TestSaveAs(t *testing.T) {
	p, file, folder := New(), filepath.Join(t.TempDir(), "a.TROUPE"), filepath.Join(t.TempDir(), "b")
	defer p.Close()
	s := p.Doc.Snapshot()
	wantError(t, p.Save(s), "no file yet")
	wantError(t, p.SaveAs(s, unpacked(t)), "not empty")
	must(t, p.SaveAs(s, file))
	must(t, p.SaveAs(s, folder))
	if p.Path() != folder || !open(t, file).Doc.Snapshot().Equal(s) || !mustRead(t, folder+"/troupe.yaml").Equal(s) {
		t.Errorf("the project is at %s", p.Path())
	}
	wantError(t, p.SaveAs(s, file), "another studio")
}

func TestOnlyOneStudioEditsAProject(t *testing.T) {
	file, _ := packed(t)
	for _, where := range []string{file, unpacked(t)} {
		first := open(t, where)
		must(t, first.Save(document.Empty("saved")))
		_, err := Open(where)
		wantError(t, err, where, "open in another studio")
		mustRead(t, where)
		first.Close()
		open(t, where)
	}
}

func TestTheLockDiesWithItsProcess(t *testing.T) {
	const variable = "TROUPE_TEST_HOLD"
	if where := os.Getenv(variable); where != "" {
		open(t, where)
		fmt.Println("held")
		_, _ = io.ReadAll(os.Stdin)
		return
	}
	file, _ := packed(t)
	holder := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	holder.Env = append(os.Environ(), variable+"="+file)
	in, err := holder.StdinPipe()
	must(t, err)
	defer func() { _ = in.Close() }()
	out, err := holder.StdoutPipe()
	must(t, err)
	must(t, holder.Start())
	_, err = bufio.NewReader(out).ReadString('\n')
	must(t, err)
	_, err = Open(file)
	wantError(t, err, "another studio")
	must(t, holder.Process.Kill())
	_ = holder.Wait()
	open(t, file)
}
