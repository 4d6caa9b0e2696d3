package workers

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/rehearsal"
	"troupe/runtime/sim"
)

// order is a rehearsal's object in the store: all that a worker needs to prepare the same runs.
type order struct {
	Files map[string][]byte
	Parts []part // one, or one for each stand-in script
	Lead  int    // the first part that has runs, whose files are Files
	Proof string // of that part
}

// part is one rehearsal, as it differs from the order's files.
type part struct {
	Options rehearsal.Options
	Put     map[string][]byte
	Remove  []string
}

// played returns the files that a run may read. The author's notes stay with the author.
func played(project *document.Snapshot) map[string][]byte {
	files := map[string][]byte{}
	for _, file := range project.Paths() {
		if document.Needed(file) || document.IsTest(file) {
			files[file], _ = project.Bytes(file)
		}
	}
	return files
}

// newOrder needs at least one rehearsal that has runs.
func newOrder(ctx context.Context, all []*rehearsal.Rehearsal) (o *order, err error) {
	lead := slices.IndexFunc(all, func(r *rehearsal.Rehearsal) bool { return len(r.Runs) > 0 })
	o = &order{Files: played(all[lead].Project), Parts: make([]part, len(all)), Lead: lead}
	for i, r := range all {
		if len(r.Runs) == 0 {
			continue
		}
		p := part{Options: r.Options, Put: played(r.Project)}
		for file, shared := range o.Files {
			if own, has := p.Put[file]; !has {
				p.Remove = append(p.Remove, file)
			} else if bytes.Equal(own, shared) {
				delete(p.Put, file)
			}
		}
		o.Parts[i] = p
	}
	o.Proof, err = proof(ctx, all[lead])
	return o, err
}

// proof sums up a second of play. It tells apart most builds that play differently under one version's name.
func proof(ctx context.Context, r *rehearsal.Rehearsal) (string, error) {
	take, err := r.Play(ctx, rehearsal.Run{Seed: 1, Ticks: sim.TicksPerSecond})
	if err != nil {
		return "", err
	}
	data, err := json.Marshal(r.Branches)
	return fmt.Sprintf("%s %x", take.Hash, sha256.Sum256(data)), err
}

var errOtherBuild = errors.New("it has the same version but plays the scene differently, so it was built from other source")

// repertory is an order on a worker. It compiles a part when that is first asked for, and keeps only the last:
// parts are queued one after another.
type repertory struct {
	*order
	compiler *compile.Compiler

	sync.Mutex
	index int
	last  *rehearsal.Rehearsal
}

func newRepertory(ctx context.Context, o *order) (*repertory, error) {
	r := &repertory{order: o, compiler: compile.New()}
	lead, err := r.part(o.Lead)
	if err != nil {
		return nil, err
	}
	if own, err := proof(ctx, lead); err != nil {
		return nil, err
	} else if own != o.Proof {
		return nil, errOtherBuild
	}
	return r, nil
}

func (r *repertory) part(index int) (*rehearsal.Rehearsal, error) {
	r.Lock()
	defer r.Unlock()
	if r.last != nil && r.index == index {
		return r.last, nil
	} else if index < 0 || index >= len(r.Parts) || r.Parts[index].Options.Seeds > rehearsal.MostSeeds {
		return nil, errNoSuchRun
	}
	p, files := r.Parts[index], map[string][]byte{}
	maps.Copy(files, r.Files)
	maps.Copy(files, p.Put)
	for _, file := range p.Remove {
		delete(files, file)
	}
	prepared, problems := rehearsal.Prepare(r.compiler, document.NewSnapshot(files), p.Options)
	if prepared.Program == nil {
		return nil, fmt.Errorf("it cannot compile the scene: %w", problems.Err())
	}
	r.index, r.last = index, prepared
	return prepared, nil
}

var errNoSuchRun = errors.New("the rehearsal has no such run")

func (r *repertory) play(ctx context.Context, j job) (rehearsal.Take, error) {
	of, err := r.part(j.Part)
	if err != nil {
		return rehearsal.Take{}, err
	} else if j.Run < 0 || j.Run >= len(of.Runs) {
		return rehearsal.Take{}, errNoSuchRun
	}
	return of.Play(ctx, of.Runs[j.Run])
}
