package gltf

import "encoding/json"

// document is the JSON of a file, as far as it is read. A pointer is nil where the file leaves a value out.
type document struct {
	Asset              struct{ Version string }
	ExtensionsUsed     []string
	ExtensionsRequired []string

	Scene       *int
	Scenes      []struct{ Nodes []int }
	Nodes       []node
	Meshes      []mesh
	Skins       []skin
	Animations  []animation
	Materials   []material
	Textures    []texture
	Samplers    []struct{ MagFilter, WrapS, WrapT int }
	Images      []picture
	Accessors   []accessor
	BufferViews []bufferView
	Buffers     []buffer

	Extensions map[string]json.RawMessage
	Extras     json.RawMessage
}

type buffer struct {
	URI        string
	ByteLength int
}

type bufferView struct{ Buffer, ByteOffset, ByteLength, ByteStride int }

type accessor struct {
	BufferView                       *int
	ByteOffset, ComponentType, Count int
	Normalized                       bool
	Type                             string
	Sparse                           *sparse
}

type sparse struct {
	Count   int
	Indices struct{ BufferView, ByteOffset, ComponentType int }
	Values  struct{ BufferView, ByteOffset int }
}

type node struct {
	Name                                 string
	Children                             []int
	Mesh, Skin                           *int
	Matrix, Translation, Rotation, Scale []float32
	Weights                              []float32
}

type mesh struct {
	Name       string
	Primitives []primitive
	Weights    []float32
	Extras     json.RawMessage // of any shape
}

type primitive struct {
	Attributes              map[string]int
	Indices, Material, Mode *int
	Targets                 []map[string]int
}

type skin struct {
	Joints              []int
	InverseBindMatrices *int
}

type animation struct {
	Name     string
	Channels []channel
	Samplers []keys
	Extras   json.RawMessage
}

type channel struct {
	Sampler int
	Target  struct {
		Node *int
		Path string
	}
}

type keys struct {
	Input, Output int
	Interpolation string
}

type material struct {
	Name                 string
	PBRMetallicRoughness struct {
		BaseColorFactor                            []float32
		MetallicFactor, RoughnessFactor            *float32
		BaseColorTexture, MetallicRoughnessTexture *textureUse
	}
	NormalTexture, OcclusionTexture, EmissiveTexture *textureUse

	EmissiveFactor []float32
	AlphaMode      string
	AlphaCutoff    *float32
	DoubleSided    bool
	Extensions     struct {
		Unlit    *struct{} `json:"KHR_materials_unlit"`
		Emission struct {
			EmissiveStrength *float32
		} `json:"KHR_materials_emissive_strength"`
		Glossy *glossy `json:"KHR_materials_pbrSpecularGlossiness"`
	}
}

type textureUse struct {
	Index, TexCoord int
	Scale, Strength *float32
	Extensions      struct {
		Transform *struct {
			Offset   [2]float32
			Rotation float32
			Scale    *[2]float32
			TexCoord *int
		} `json:"KHR_texture_transform"`
	}
}

type texture struct {
	Source, Sampler *int
	Extensions      struct {
		WebP struct{ Source *int } `json:"EXT_texture_webp"`
	}
}

type picture struct {
	Name, URI  string
	BufferView *int
}

// or returns a value of the file, or the default if it was left out.
func or[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}
