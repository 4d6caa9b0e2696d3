package gltf

import (
	"cmp"
	"path"

	"troupe/formats/internal/beside"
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
		if !isData(p.URI) {
			name = cmp.Or(name, path.Base(p.URI))
		}
	}
	if data, err = r.pictures.Picture(data); err != nil {
		r.warn(where, beside.Resave, "%s %v, so the model is shown without it", source(p.URI), err)
	} else {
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
	r.images[placeholderKey] = len(r.model.Images)
	r.model.Images = append(r.model.Images, beside.Placeholder())
	return r.images[placeholderKey]
}
