package render

import (
	"bytes"
	"image"
	"image/draw"
	_ "image/jpeg" // for Decode
	_ "image/png"  // for Decode

	"github.com/go-gl/gl/v3.3-core/gl"
	_ "golang.org/x/image/webp" // for Decode

	"troupe/runtime/model"
)

// largestTexture is the longest side that is kept, in pixels. More is rarely seen, and fills memory fast.
const largestTexture = 2048

// textureKey knows an image by its bytes' address, which copies of a model share.
type textureKey struct {
	data *byte
	srgb bool
}

// texture decodes and uploads an image the first time that it is drawn.
func (r *Renderer) texture(data []byte, srgb bool) uint32 {
	key := textureKey{srgb: srgb}
	if len(data) > 0 {
		key.data = &data[0]
	}
	return r.textures.get(key, r.frames, func() uint32 {
		pixels, format := decode(data), int32(gl.RGBA8)
		if srgb {
			format = gl.SRGB8_ALPHA8
		}
		texture := upload(pixels.Pix, pixels.Rect.Size(), format)
		gl.GenerateMipmap(gl.TEXTURE_2D)
		return texture
	})
}

// upload makes a texture of tightly packed pixels, and leaves it bound to the active unit.
func upload(pixels []byte, size image.Point, format int32) (texture uint32) {
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels))
	return texture
}

// decode returns an image's pixels, shrunk if it is huge. One that is damaged past its header, which is all that
// an importer reads, becomes the grey that changes a normal map least.
func decode(data []byte) *image.NRGBA {
	source, _, err := image.Decode(bytes.NewReader(data))
	if err != nil || source.Bounds().Empty() {
		return &image.NRGBA{Pix: []byte{128, 128, 160, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	}
	pixels := straight(source)
	for max(pixels.Rect.Dx(), pixels.Rect.Dy()) > largestTexture {
		pixels = halve(pixels)
	}
	return pixels
}

// straight returns a picture as tightly packed pixels whose colours are not multiplied by their alpha.
func straight(source image.Image) *image.NRGBA {
	box := image.Rectangle{Max: source.Bounds().Size()}
	if pixels, is := source.(*image.NRGBA); is && pixels.Rect == box && pixels.Stride == 4*box.Dx() {
		return pixels
	}
	pixels := image.NewNRGBA(box)
	var onto draw.Image = pixels
	if solid, can := source.(interface{ Opaque() bool }); can && solid.Opaque() {
		onto = (*image.RGBA)(pixels) // the same bytes, for which draw has fast paths
	}
	draw.Draw(onto, box, source, source.Bounds().Min, draw.Src)
	return pixels
}

// halve averages each square of four pixels. The scalers of x/image would multiply by alpha, and so lose the
// colours of a texture whose alpha is not opacity.
func halve(big *image.NRGBA) *image.NRGBA {
	width, height := big.Rect.Dx(), big.Rect.Dy()
	small := image.NewNRGBA(image.Rect(0, 0, (width+1)/2, (height+1)/2))
	for y := range small.Rect.Dy() {
		top, bottom := big.Pix[2*y*big.Stride:], big.Pix[min(2*y+1, height-1)*big.Stride:]
		for i := range small.Stride {
			left, right := i/4*8+i%4, min(i/4*2+1, width-1)*4+i%4
			small.Pix[y*small.Stride+i] = uint8((int(top[left]) + int(top[right]) + int(bottom[left]) + int(bottom[right]) + 2) / 4)
		}
	}
	return small
}

type samplerKey struct {
	wrapU, wrapV  model.Wrap
	nearest, fine bool
}

var wrapModes = [...]int32{model.Repeat: gl.REPEAT, model.Clamp: gl.CLAMP_TO_EDGE, model.Mirror: gl.MIRRORED_REPEAT}

func (r *Renderer) sampler(t *model.Texture) uint32 {
	key := samplerKey{t.WrapU, t.WrapV, t.Nearest, r.settings.fine}
	if known := r.samplers[key]; known != 0 {
		return known
	}
	var sampler uint32
	gl.GenSamplers(1, &sampler)
	shrink, grow := int32(gl.LINEAR_MIPMAP_NEAREST), int32(gl.LINEAR)
	if key.fine {
		shrink = gl.LINEAR_MIPMAP_LINEAR
	}
	if key.nearest {
		grow = gl.NEAREST
	}
	gl.SamplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, shrink)
	gl.SamplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, grow)
	gl.SamplerParameteri(sampler, gl.TEXTURE_WRAP_S, wrapModes[key.wrapU])
	gl.SamplerParameteri(sampler, gl.TEXTURE_WRAP_T, wrapModes[key.wrapV])
	r.samplers[key] = sampler
	return sampler
}
