// Package thumbnail makes small pictures of things and of projects, in the background, and keeps them.
package thumbnail

import (
	"image"
	"slices"

	"troupe/projects/recovery"
	"troupe/stage/render"
	"troupe/stage/window"
)

// Subject describes what to draw in a picture of some shape, and reports whether there is anything.
// It runs in the background, one at a time.
type Subject func(into *render.Frame, aspect float64) bool

// Order asks for a picture. Another with the same Key and Size gets the same one.
type Order struct {
	Key     string
	Size    image.Point // pixels
	Subject Subject
}

type slot struct {
	key  string
	size image.Point
}

// Darkroom draws pictures one at a time. All of its methods belong to the main goroutine.
type Darkroom struct {
	post      func(func())
	listeners []func()
	offscreen *window.Offscreen
	open      bool
	busy      bool
	queue     []Order
	wanted    int                  // how many at its front have been asked for since the last was begun
	pictures  map[slot]image.Image // nil for one that is awaited, or that failed
}

// New makes a darkroom, which gets back to the main goroutine by post. It draws nothing until Start.
func New(post func(func())) *Darkroom {
	return &Darkroom{post: post, pictures: map[slot]image.Image{}}
}

// Listen calls a function whenever a picture is ready.
func (d *Darkroom) Listen(call func()) { d.listeners = append(d.listeners, call) }

// Start lets it draw, once the application is running.
func (d *Darkroom) Start() {
	d.open = true
	d.post(d.next)
}

// Close ends the drawing.
func (d *Darkroom) Close() {
	if d.open = false; d.offscreen != nil {
		d.offscreen.Close()
	}
}

// Picture returns a picture, or nil until it is ready.
func (d *Darkroom) Picture(o Order) image.Image {
	picture, asked := d.pictures[slot{o.Key, o.Size}]
	if !asked {
		d.pictures[slot{o.Key, o.Size}], d.queue = nil, append(d.queue, o)
		d.post(d.next)
	}
	// What is being painted now goes before what has been scrolled or searched out of sight.
	if i := slices.IndexFunc(d.queue, func(q Order) bool { return q.Key == o.Key && q.Size == o.Size }); i >= d.wanted {
		d.queue = slices.Insert(slices.Delete(d.queue, i, i+1), d.wanted, o)
		d.wanted++
	}
	return picture
}

// Forget drops the pictures with a key, because what they show has changed or gone.
func (d *Darkroom) Forget(key string) {
	d.wanted = 0
	d.queue = slices.DeleteFunc(d.queue, func(o Order) bool { return o.Key == key })
	for s := range d.pictures {
		if s.key == key {
			delete(d.pictures, s)
		}
	}
}

func (d *Darkroom) next() {
	if !d.open || d.busy || len(d.queue) == 0 {
		return
	}
	if d.offscreen == nil {
		var err error
		if d.offscreen, err = window.NewOffscreen(); err != nil {
			d.open = false // the viewport says why nothing can be drawn
			return
		}
	}
	o := d.queue[0]
	d.queue, d.busy, d.wanted = d.queue[1:], true, 0
	go func() {
		defer recovery.SaveFirst()
		var frame render.Frame
		picture := image.NewRGBA(image.Rectangle{Max: o.Size})
		drawn := o.Subject(&frame, float64(o.Size.X)/float64(o.Size.Y)) && d.offscreen.Draw(&frame, render.Best, picture) == nil
		d.post(func() {
			if _, wanted := d.pictures[slot{o.Key, o.Size}]; drawn && wanted {
				d.pictures[slot{o.Key, o.Size}] = picture
				for _, call := range d.listeners {
					call()
				}
			}
			d.busy = false
			d.next()
		})
	}()
}
