package gltf

import (
	"bytes"
	"cmp"
	"image"
	_ "image/jpeg" // for DecodeConfig
	"image/png"
	"path"

	_ "golang.org/x/image/webp" // for DecodeConfig

	"troupe/runtime/model"
)

const (
	usePNG = "save the texture as a PNG or JPEG"

	// placeholderKey stands in reader.images for the one picture that the file does not have.
	placeholderKey = -1
)

// readImage returns the model's index for an image of the file. For one that cannot be used it warns, and returns -1.
func (r *reader) readImage(from string, index int) (int, error) {
	p, err := item(r, from, "images", r.doc.Images, index)
	if err != nil {
		return 0, err
	}
	if known, seen := r.images[index]; seen {
		return known, nil
	}
	r.images[index] = -1
	where, name := element("images", index), p.Name
	var data []byte
	switch {
	case p.BufferView != nil:
		if data, _, err = r.view(where, *p.BufferView); err != nil {
			return 0, err
		}
	case p.URI != "":
		if data, err = r.load(p.URI); err != nil {
			r.warn(where, keepBeside, "%v, so the model is shown without that texture", err)
			return -1, nil
		}
		if !absolute.MatchString(p.URI) {
			name = cmp.Or(name, path.Base(p.URI))
		}
	}
	switch size, _, err := image.DecodeConfig(bytes.NewReader(data)); {
	case err != nil:
		r.warn(where, usePNG, "%s is not a whole PNG, JPEG or WebP picture, so the model is shown without it", source(p.URI))
	case int64(size.Width)*int64(size.Height) > maxPixels:
		r.warn(where, "shrink it to 8192×8192 or less", "%s is %d×%d pixels, so the model is shown without it", source(p.URI), size.Width, size.Height)
	default:
		r.images[index] = len(r.model.Images)
		r.model.Images = append(r.model.Images, model.Image{Name: name, Data: data})
	}
	return r.images[index], nil
}

// placeholder returns the index of a grey chequer, which shows where a colour texture is missing.
func (r *reader) placeholder() int {
	if known, seen := r.images[placeholderKey]; seen {
		return known
	}
	const squares = 16
	chequer := image.NewGray(image.Rect(0, 0, squares, squares))
	for i := range chequer.Pix {
		chequer.Pix[i] = uint8(170 + 50*((i+i/squares)%2))
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, chequer) // it fails only for an empty picture or a failing writer
	r.images[placeholderKey] = len(r.model.Images)
	r.model.Images = append(r.model.Images, model.Image{Name: "placeholder", Data: encoded.Bytes()})
	return r.images[placeholderKey]
}
