package beside

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // each registers its decoder
	_ "image/jpeg"
	"image/png"
	"path"

	"github.com/go-gl/mathgl/mgl32"
	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/tiff"
	_ "golang.org/x/image/webp"

	"troupe/formats/limit"
	"troupe/runtime/model"
)

// Resave is the remedy for a picture that cannot be used.
const Resave = "save the texture as a PNG or JPEG of 8192×8192 pixels or less"

var errNotPicture = errors.New("is not a whole PNG, JPEG, WebP, GIF, BMP, TIFF or TGA picture")

// Budget counts the pixels of one model's pictures.
type Budget struct{ pixels int64 }

func (b *Budget) spend(width, height int) error {
	if width <= 0 || height <= 0 {
		return errNotPicture
	}
	if !limit.Picture(width, height) {
		return fmt.Errorf("is %d×%d pixels", width, height)
	}
	if b.pixels += int64(width) * int64(height); b.pixels > int64(limit.Pixels) {
		return fmt.Errorf("brings the model's textures to over %d million pixels", limit.Pixels/1_000_000)
	}
	return nil
}

// Picture checks a picture, and returns it in a form that image.Decode reads. Its error follows the picture's name.
func (b *Budget) Picture(data []byte) ([]byte, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil {
		return data, b.spend(size.Width, size.Height)
	}
	decoded, err := decodeTGA(data, b) // which has no mark to know it by
	if err != nil {
		return nil, err
	}
	return PNG(decoded), nil
}

// PNG encodes a picture that is not empty.
func PNG(picture image.Image) []byte {
	var encoded bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture) // it fails only for an empty picture or a failing writer
	return encoded.Bytes()
}

// Placeholder is a grey chequer, which shows where a colour texture is missing.
func Placeholder() model.Image {
	const squares = 16
	chequer := image.NewGray(image.Rect(0, 0, squares, squares))
	for i := range chequer.Pix {
		chequer.Pix[i] = uint8(170 + 50*((i+i/squares)%2))
	}
	return model.Image{Name: "placeholder", Data: PNG(chequer)}
}

// Textures adds to a model's images the files that its materials name, each once.
type Textures struct {
	Model  *model.Model
	Open   Open
	known  map[string]int // by path; the placeholder's is empty
	budget Budget
}

// Add returns a texture of an image that is not yet in the model.
func (t *Textures) Add(picture model.Image) *model.Texture {
	t.Model.Images = append(t.Model.Images, picture)
	return use(len(t.Model.Images) - 1)
}

func use(image int) *model.Texture {
	return &model.Texture{Image: image, Transform: mgl32.Ident3(), Strength: 1}
}

func (t *Textures) remember(file string, picture model.Image) *model.Texture {
	if t.known == nil {
		t.known = map[string]int{}
	}
	texture := t.Add(picture)
	t.known[file] = texture.Image
	return texture
}

// Load returns a fresh texture of a picture that is named in a file in folder.
func (t *Textures) Load(folder, named string) (*model.Texture, error) {
	if file, err := Path(folder, named); err == nil {
		if image, seen := t.known[file]; seen {
			return use(image), nil
		}
	}
	file, data, err := t.Open.Load(folder, named)
	if err != nil {
		return nil, err
	}
	if data, err = t.budget.Picture(data); err != nil {
		return nil, fmt.Errorf("the file %q %w", file, err)
	}
	return t.remember(file, model.Image{Name: path.Base(file), Data: data}), nil
}

// Missing returns a fresh texture of the Placeholder.
func (t *Textures) Missing() *model.Texture {
	if _, seen := t.known[""]; !seen {
		t.remember("", Placeholder())
	}
	texture := use(t.known[""])
	texture.Nearest = true
	return texture
}

// Traits tells from an image's header whether it is grey, and whether it has an alpha channel.
func Traits(picture model.Image) (grey, alpha bool) {
	header, format, _ := image.DecodeConfig(bytes.NewReader(picture.Data))
	switch colours := header.ColorModel; colours {
	case color.GrayModel, color.Gray16Model:
		return true, false
	case color.NRGBAModel, color.NRGBA64Model, color.NYCbCrAModel:
		const colourType, greyAndAlpha = 25, 4 // a byte of a PNG, and its value
		return format == "png" && picture.Data[colourType] == greyAndAlpha, true
	}
	return false, false
}

// HoldsNormals tells a normal map, which is mostly blue, from a map of heights.
func HoldsNormals(picture model.Image) bool {
	decoded, _, err := image.Decode(bytes.NewReader(picture.Data))
	if err != nil {
		return false
	}
	const across = 8
	size, blueness := decoded.Bounds().Size(), 0
	for i := range across * across {
		r, g, b, _ := decoded.At(i%across*size.X/across, i/across*size.Y/across).RGBA()
		blueness += int(b) - int(r+g)/2
	}
	return blueness > across*across*0xffff/8
}
