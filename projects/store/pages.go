package store

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"io"
	"os"

	"troupe/runtime/diag"
)

// bbolt trusts its file: one that is cut short kills the process, and a page that points back up the tree sends it
// round for ever. So the tree is walked here first. These are the parts of its layout that the walk needs.
const (
	boltMagic  = 0xED0CDAED
	pageHeader = 16 // id 8, flags 2, count 2, overflow 4
	metaBytes  = 64 // magic 4, version 4, page size 4, flags 4, root 8, sequence 8, free list 8, pages 8, transaction 8, checksum 8
	entryBytes = 16 // of a branch: offset 4, key size 4, page 8; of a leaf: flags 4, offset 4, key size 4, value size 4

	branchPage   = 1
	leafPage     = 2
	bucketEntry  = 1
	bucketHeader = 16 // root 8, sequence 8; with a root of 0, the bucket's one page follows
	maxDepth     = 64
)

var order = binary.NativeEndian

// openChecked is the function through which bbolt opens a file, so that what it maps is what was checked.
func openChecked(name string, flag int, mode os.FileMode) (*os.File, error) {
	f, err := os.OpenFile(name, flag, mode)
	if err != nil {
		return nil, err
	}
	if err := checkPages(f); err != nil {
		_ = f.Close()
		return nil, err
	}
	return f, nil
}

// pages is a walk over a database.
type pages struct {
	file        io.ReaderAt
	size, count uint64 // of a page, in bytes; in the file
	seen        map[uint64]bool
}

func checkPages(f *os.File) error {
	info, err := f.Stat()
	if err != nil {
		return err
	}
	length := uint64(info.Size())
	if length == 0 {
		return &Damage{Diagnostic: diag.Errorf(diag.Place{}, "the file is empty").Suggest("use another copy of it")}
	}
	meta, sound := readMeta(f, 0)
	if order.Uint32(meta) != boltMagic {
		return errNotProject
	}
	p := pages{file: f, size: uint64(order.Uint32(meta[8:])), seen: map[uint64]bool{}}
	second, alsoSound := readMeta(f, p.size)
	if !sound || !alsoSound || p.size < 512 || uint64(order.Uint32(second[8:])) != p.size {
		return damage("it is cut off, or its first pages are spoilt")
	}
	if order.Uint64(second[48:]) > order.Uint64(meta[48:]) {
		meta = second
	}
	if p.count = order.Uint64(meta[40:]); p.count > length/p.size {
		return damage(fmt.Sprintf("it is cut off, at %d bytes of %d", length, p.count*p.size))
	}
	if !p.walk(order.Uint64(meta[16:]), 0) {
		return damage("its pages do not fit together")
	}
	return nil
}

func readMeta(f io.ReaderAt, at uint64) (meta []byte, sound bool) {
	meta = make([]byte, metaBytes)
	_, err := f.ReadAt(meta, int64(at+pageHeader))
	sum := fnv.New64a()
	_, _ = sum.Write(meta[:metaBytes-8])
	return meta, err == nil && sum.Sum64() == order.Uint64(meta[metaBytes-8:])
}

// walk reports whether a page and all below it lie within the file, and overlap nothing seen before.
func (p *pages) walk(id uint64, depth int) bool {
	header := make([]byte, pageHeader)
	if id >= p.count || depth > maxDepth {
		return false
	}
	if _, err := p.file.ReadAt(header, int64(id*p.size)); err != nil || order.Uint64(header) != id {
		return false
	}
	span := 1 + uint64(order.Uint32(header[12:]))
	for next := id; next < id+span; next++ {
		if next >= p.count || p.seen[next] {
			return false
		}
		p.seen[next] = true
	}
	return p.entries(io.NewSectionReader(p.file, int64(id*p.size), int64(span*p.size)), false, depth)
}

func (p *pages) entries(page *io.SectionReader, inline bool, depth int) bool {
	header := make([]byte, pageHeader)
	if _, err := page.ReadAt(header, 0); err != nil {
		return false
	}
	flags, count := order.Uint16(header[8:]), int64(order.Uint16(header[10:]))
	if flags != leafPage && (flags != branchPage || inline || count == 0) {
		return false
	}
	entry := make([]byte, entryBytes)
	field := func(i int) int64 { return int64(order.Uint32(entry[4*i:])) }
	for at := int64(pageHeader); at < pageHeader+count*entryBytes; at += entryBytes {
		if _, err := page.ReadAt(entry, at); err != nil {
			return false
		}
		if flags == branchPage {
			if at+field(0)+field(1) > page.Size() || !p.walk(order.Uint64(entry[8:]), depth+1) {
				return false
			}
			continue
		}
		value, size := at+field(1)+field(2), field(3)
		if value+size > page.Size() || field(0)&bucketEntry != 0 && (inline || !p.bucket(io.NewSectionReader(page, value, size), depth)) {
			return false
		}
	}
	return true
}

func (p *pages) bucket(value *io.SectionReader, depth int) bool {
	header := make([]byte, bucketHeader)
	if _, err := value.ReadAt(header, 0); err != nil {
		return false
	}
	if root := order.Uint64(header); root != 0 {
		return p.walk(root, depth+1)
	}
	return p.entries(io.NewSectionReader(value, bucketHeader, value.Size()-bucketHeader), true, depth)
}
