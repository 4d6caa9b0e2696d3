package control

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
	"troupe/stage/render"
	"troupe/stage/screen"
)

var (
	paper = color.NRGBA{R: 0xf2, G: 0xf4, B: 0xf7, A: 0xff}
	slate = color.NRGBA{R: 0x1c, G: 0x1f, B: 0x26, A: 0xd0}
)

// Buttons returns those of a scene's controls that are on the screen.
func Buttons(sc *scene.Scene) (buttons []screen.Button) {
	for _, i := range onScreen(sc) {
		c := &sc.Controls[i]
		button := screen.Button{Label: c.Label, Colour: c.Colour}
		if c.Key != "" {
			button.Key = strings.ToUpper(c.Key[:1]) + c.Key[1:]
		}
		if k := slices.IndexFunc(sc.Pictures, func(p scene.Picture) bool { return p.Name == c.Picture }); k >= 0 {
			button.Picture = &sc.Pictures[k]
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// onScreen lists the control of each button.
func onScreen(sc *scene.Scene) (controls []int) {
	for i := range sc.Controls {
		if sc.Controls[i].OnScreen() {
			controls = append(controls, i)
		}
	}
	return controls
}

// Take does what has been pressed on the screen, if it is a button or an item of the menu.
func (d *Desk) Take(press screen.Press) {
	if d.run == nil {
		return
	}
	if controls := onScreen(d.run.Scene()); press.Kind == screen.Pushed && press.Index < len(controls) {
		d.Press(controls[press.Index])
	} else if press.Kind == screen.Offered {
		d.Pick(press.Index)
	}
}

// Show adds to a picture what the desk has to say: its buttons and menu, where a click has sent the avatar, focus areas
// and a notice. It follows Update, and the options must have their Size and Screen.
func (d *Desk) Show(options *stage.Options) {
	sc := d.run.Scene()
	d.screen, options.Buttons = options.Screen, Buttons(sc)
	for button, control := range onScreen(sc) {
		options.Buttons[button].Lit = d.litLeft > 0 && d.lit == control+1
	}
	if d.menu.Open() {
		x, y, _ := d.view.Project(d.menu.At, camera.Size{Width: float64(options.Size.X), Height: float64(options.Size.Y)})
		options.Menu = screen.Menu{At: image.Pt(int(x), int(y)), Title: strings.ReplaceAll(d.menu.Name, "_", " "), Lit: d.menu.Lit}
		for _, offer := range d.menu.Offers {
			options.Menu.Items = append(options.Menu.Items, offer.Label)
		}
	}
	options.Focus = options.Focus || d.focus
	if at, going := d.Destination(); going {
		var guides render.Drawing // the caller's may be kept for another picture
		guides.Add(options.Guides)
		rim := render.Circle(at.Add(mgl64.Vec3{0, 0.02, 0}), mgl64.Vec3{0, 1, 0}, 0.22)
		guides.Polygon(color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0x60}, rim...)
		guides.Path(2.5, paper, rim...)
		options.Guides = guides
	}
	if notice := d.Notice(); notice != "" {
		label := render.Label{Text: notice, Anchor: render.TopCentre, Offset: [2]float64{0, 44}, Size: 15, Colour: paper, Plate: slate, Fade: 1 - 3*d.noticeLeft.Seconds()}
		options.Labels = append(options.Labels[:len(options.Labels):len(options.Labels)], label)
	}
}
