package editor

import (
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"net/url"
	"strconv"
	"time"
)

// x11 is as much of an X client as it takes to drop a file on a window, as a file manager does.
type x11 struct {
	*desk
	conn net.Conn
}

var little = binary.LittleEndian

// The requests and events of the core protocol that are used.
const (
	createWindow      = 1
	internAtom        = 16
	changeProperty    = 18
	setSelectionOwner = 22
	sendEvent         = 25

	selectionRequest = 30
	selectionNotify  = 31
	clientMessage    = 33
)

func words(values ...uint32) []byte {
	var data []byte
	for _, v := range values {
		data = little.AppendUint32(data, v)
	}
	return data
}

func (x x11) request(opcode, detail byte, parts ...[]byte) {
	body := bytes.Join(parts, nil)
	body = append(body, make([]byte, -len(body)&3)...)
	_, err := x.conn.Write(append(little.AppendUint16([]byte{opcode, detail}, uint16(1+len(body)/4)), body...))
	x.must(err)
}

func (x x11) read(n int) []byte {
	data := make([]byte, n)
	_, err := io.ReadFull(x.conn, data)
	x.must(err)
	return data
}

// await returns the next reply (1) or event of a kind.
func (x x11) await(kind byte) []byte {
	for {
		switch packet := x.read(32); packet[0] & 0x7f {
		case 0:
			x.Fatalf("X error %d in request %d", packet[1], packet[10])
		case kind:
			return packet
		}
	}
}

func (x x11) atom(name string) uint32 {
	x.request(internAtom, 0, words(uint32(len(name))), []byte(name))
	return little.Uint32(x.await(1)[8:])
}

func (x x11) send(to uint32, event []byte) {
	x.request(sendEvent, 0, words(to, 0), event, make([]byte, 32-len(event)))
}

// drop drops a file on the editor by the XDND protocol, version 5.
func (d *desk) drop(file string) {
	conn, err := net.Dial("unix", "/tmp/.X11-unix/X"+d.display)
	d.must(err)
	defer func() { d.must(conn.Close()) }()
	d.must(conn.SetDeadline(time.Now().Add(patience)))
	x := x11{d, conn}
	_, err = conn.Write([]byte{'l', 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0})
	d.must(err)
	head := x.read(8)
	setup := x.read(4 * int(little.Uint16(head[6:])))
	if head[0] != 1 {
		d.Fatalf("the X server refused the connection: %s", setup)
	}
	vendor, formats := int(little.Uint16(setup[16:])), int(setup[21])
	source, root := little.Uint32(setup[4:]), little.Uint32(setup[32+(vendor+3)&^3+8*formats:])
	id, err := strconv.ParseUint(d.window, 10, 32)
	d.must(err)
	target := uint32(id)

	list, action := x.atom("text/uri-list"), x.atom("XdndActionCopy")
	enter, position, drop := x.atom("XdndEnter"), x.atom("XdndPosition"), x.atom("XdndDrop")
	const onePixel, inputOnly = 1<<16 | 1, 2 << 16
	x.request(createWindow, 0, words(source, root, 0, onePixel, inputOnly, 0, 0))
	x.request(setSelectionOwner, 0, words(source, x.atom("XdndSelection"), 0))
	tell := func(kind uint32, data ...uint32) {
		x.send(target, words(append([]uint32{clientMessage | 32<<8, target, kind, source}, data...)...))
	}
	tell(enter, 5<<24, list)
	tell(position, 0, 600<<16|300, 0, action)
	x.await(clientMessage) // XdndStatus
	tell(drop)

	asked := x.await(selectionRequest)
	field := func(i int) uint32 { return little.Uint32(asked[4*i:]) }
	when, requestor, selection, property := field(1), field(3), field(4), field(6)
	uri := []byte((&url.URL{Scheme: "file", Path: file}).String() + "\r\n")
	x.request(changeProperty, 0, words(requestor, property, list, 8, uint32(len(uri))), uri)
	x.send(requestor, words(selectionNotify, when, requestor, selection, list, property))
	x.await(clientMessage) // XdndFinished
}
