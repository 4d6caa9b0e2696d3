package render

import (
	"errors"
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"

	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// keptFrames is for how many frames a model or label that is no longer shown stays loaded, in case it comes back.
const keptFrames = 30

// Renderer draws frames. All of its methods must be called on the thread whose OpenGL context it was made in,
// and all that it holds goes with that context.
type Renderer struct {
	font          *opentype.Font
	samples       int32 // the most that the driver has
	noVertices    uint32
	programs      map[variant]*program
	samplers      map[samplerKey]uint32
	rests         kept[*model.Model, []mgl32.Mat4]
	meshes        kept[*model.Mesh, *loadedMesh]
	textures      kept[textureKey, uint32]
	labels        kept[lettering, *loadedLabel]
	patches       kept[*image.RGBA, uint32]
	frames, pass  int
	failure       error // a shader that does not compile, which will not mend itself
	lacksTarget   bool  // in this frame
	poses         table
	groundStream  stream
	drawingStream stream

	picture, scene, shadowMap, mask target
	still                           stillShadows

	// The frame being drawn.
	settings settings
	view     view
	shadow   shadow
	crowding float32
	toClip   *mgl32.Mat4 // of the pass
	tally    Tally

	// Memory that is reused from frame to frame.
	pieces       []piece
	order        []*piece
	batches      batches
	rows         [][4]float32
	lights       []Light
	lightRows    []mgl32.Vec4
	palette      []mgl32.Mat4
	uvMaps       []mgl32.Mat3
	sortedLabels []Label
	balloons     []balloon
	tags         []tag
	matrix       *mgl32.Mat4
}

// New makes a renderer in the current OpenGL 3.3 core context.
func New() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("the graphics driver lacks %w", err)
	}
	typeface, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		return nil, err
	}
	r := &Renderer{
		font: typeface, programs: map[variant]*program{}, samplers: map[samplerKey]uint32{},
		rests: kept[*model.Model, []mgl32.Mat4]{}, meshes: kept[*model.Mesh, *loadedMesh]{}, textures: kept[textureKey, uint32]{},
		labels: kept[lettering, *loadedLabel]{}, patches: kept[*image.RGBA, uint32]{},
		batches: batches{find: map[likeness]int{}},
		uvMaps:  make([]mgl32.Mat3, mapCount), matrix: new(mgl32.Mat4), still: stillShadows{since: kept[placing, int]{}},
	}
	r.samples = min(limit(gl.MAX_COLOR_TEXTURE_SAMPLES), limit(gl.MAX_DEPTH_TEXTURE_SAMPLES))
	gl.GenVertexArrays(1, &r.noVertices)
	gl.DepthFunc(gl.LEQUAL)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	return r, nil
}

func limit(name uint32) (value int32) {
	gl.GetIntegerv(name, &value)
	return value
}

// CheckSize refuses a picture that is too small or too large to draw.
func CheckSize(width, height int) error {
	const largest = 8192
	if min(width, height) < 1 || max(width, height) > largest {
		return fmt.Errorf("a picture of %d×%d pixels cannot be drawn; give each side from 1 to %d", width, height, largest)
	}
	return nil
}

// Draw draws a frame into the renderer's own picture, for Read or Present.
func (r *Renderer) Draw(frame *Frame, width, height int, quality Quality) error {
	if err := CheckSize(width, height); err != nil {
		return err
	}
	r.frames, r.tally = r.frames+1, Tally{}
	r.settings, r.view, r.lacksTarget = qualities[min(quality, Roughest)], newView(frame, width, height), false
	r.gather(frame.Objects)
	r.cull(frame.hasFloor())
	r.chooseDetail()
	r.chooseLights(frame.Lights)

	gl.Enable(gl.DEPTH_TEST)
	gl.DepthMask(true)
	gl.Disable(gl.BLEND)
	r.drawShadowMap()
	r.begin(&r.view.toClip)
	outlined := r.drawMask()

	whole := targetShape{width: int32(width), height: int32(height), colour: gl.RGBA8, depth: gl.DEPTH_COMPONENT24}
	own := whole
	own.width, own.height = int32(max(1, float64(width)*r.settings.resolution)), int32(max(1, float64(height)*r.settings.resolution))
	own.samples = min(r.settings.samples, r.samples)
	if r.bind(&r.picture, whole) && (own == whole || r.bind(&r.scene, own)) {
		r.drawScene(frame)
		if own != whole {
			r.scene.copyTo(r.picture.framebuffer, whole.width, whole.height)
			r.bind(&r.picture, whole)
		}
		gl.Disable(gl.DEPTH_TEST)
		if !outlined.Empty() {
			r.drawOutline(outlined)
		}
		r.drawDrawing(&frame.Overlay, 1)
		r.drawLabels(frame.Labels, frame.Screen)
		r.drawPatches(frame.Screen)
	}
	r.forget()
	return r.fault()
}

func (r *Renderer) drawScene(frame *Frame) {
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	r.drawSurfaces(false)
	r.drawGround(frame)
	gl.DepthMask(false)
	r.drawSky()
	gl.Enable(gl.BLEND)
	r.drawSurfaces(true)
	r.drawDrawing(&frame.Guides, r.settings.resolution)
}

func (r *Renderer) bind(t *target, shape targetShape) bool {
	ok := t.bind(shape)
	r.lacksTarget = r.lacksTarget || !ok
	return ok
}

// begin starts a pass, in which each shader is given the view once.
func (r *Renderer) begin(toClip *mgl32.Mat4) { r.pass, r.toClip = r.pass+1, toClip }

func (r *Renderer) setView(p *program) {
	eye := scene.Narrow(r.view.camera.Eye())
	r.setMatrix(p, "toClip", r.toClip)
	r.setMatrix(p, "toShadow", &r.shadow.toMap)
	p.set("eye", eye[:]...)
	r.setLight(p)
	p.set("hazeEnd", float32(r.view.haze))
	p.set("groundHeight", r.view.ground)
	p.set("softness", r.shadow.softness[:]...)
	p.set("shadowLift", 1.3*r.shadow.blur)
}

// forget frees what has not been shown for a while.
func (r *Renderer) forget() {
	r.rests.drop(r.frames-keptFrames, func([]mgl32.Mat4) {})
	r.meshes.drop(r.frames-keptFrames, (*loadedMesh).free)
	r.textures.drop(r.frames-keptFrames, func(texture uint32) { gl.DeleteTextures(1, &texture) })
	r.patches.drop(r.frames, func(texture uint32) { gl.DeleteTextures(1, &texture) })
	r.labels.drop(r.frames-keptFrames, func(loaded *loadedLabel) { gl.DeleteTextures(1, &loaded.texture) })
}

func (r *Renderer) fault() error {
	switch code := gl.GetError(); {
	case r.failure != nil:
		return r.failure
	case r.lacksTarget || code == gl.OUT_OF_MEMORY:
		return errors.New("the graphics driver has no room for the picture; make it smaller, or close other programs")
	case code != gl.NO_ERROR:
		return fmt.Errorf("the graphics driver reported error %#x while drawing; update the driver", code)
	}
	return nil
}

// Read copies the last picture into an image, which must be of its size.
func (r *Renderer) Read(into *image.RGBA) error {
	width, height := into.Rect.Dx(), into.Rect.Dy()
	if width == 0 || int32(width) != r.picture.width || int32(height) != r.picture.height {
		return fmt.Errorf("the picture is %d×%d, and cannot be read into %d×%d", r.picture.width, r.picture.height, width, height)
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, r.picture.framebuffer)
	gl.PixelStorei(gl.PACK_ROW_LENGTH, int32(into.Stride/4))
	gl.ReadPixels(0, 0, int32(width), int32(height), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(into.Pix))
	// OpenGL's rows run from the bottom.
	spare := make([]byte, 4*width)
	for y := range height / 2 {
		top, bottom := into.Pix[y*into.Stride:][:4*width], into.Pix[(height-1-y)*into.Stride:][:4*width]
		copy(spare, top)
		copy(top, bottom)
		copy(bottom, spare)
	}
	return nil
}

// Present copies the last picture to the context's window, and waits until that is done, so that its caller can
// time a frame apart from the wait for the screen.
func (r *Renderer) Present() {
	r.picture.copyTo(0, r.picture.width, r.picture.height)
	gl.Finish()
}
