package assets

import (
	"bytes"
	"image"

	"troupe/formats/limit"
	"troupe/projects/document"
	"troupe/runtime/diag"
)

// Picture returns a picture's file, or nil if there is none or it is too large to decode. It may have come into the
// project by another way than import.
func Picture(s *document.Snapshot, name string) ([]byte, diag.List) {
	file := s.Path(document.PictureFile, name)
	data, _ := s.Bytes(file)
	if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil && !limit.Picture(size.Width, size.Height) {
		return nil, diag.List{diag.Errorf(diag.Place{File: file}, "the picture is %d×%d pixels, and the most is %d×%[3]d", size.Width, size.Height, limit.TextureSide).
			Suggest("save it smaller")}
	}
	return data, nil
}
