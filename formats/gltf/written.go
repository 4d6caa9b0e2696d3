package gltf

// written is the JSON of a file that is being written. It is apart from document because a reader must tell what a
// file leaves out, while a writer must spell each name exactly and leave out every empty list.
type written struct {
	Asset struct {
		Version   string `json:"version"`
		Generator string `json:"generator"`
	} `json:"asset"`
	ExtensionsUsed []string           `json:"extensionsUsed,omitempty"`
	Scene          int                `json:"scene"`
	Scenes         [1]writtenScene    `json:"scenes"`
	Nodes          []writtenNode      `json:"nodes,omitempty"`
	Meshes         []writtenMesh      `json:"meshes,omitempty"`
	Skins          []writtenSkin      `json:"skins,omitempty"`
	Animations     []writtenAnimation `json:"animations,omitempty"`
	Materials      []writtenMaterial  `json:"materials,omitempty"`
	Textures       []writtenTexture   `json:"textures,omitempty"`
	Samplers       []writtenSampler   `json:"samplers,omitempty"`
	Images         []writtenImage     `json:"images,omitempty"`
	Accessors      []writtenAccessor  `json:"accessors,omitempty"`
	BufferViews    []writtenView      `json:"bufferViews,omitempty"`
	Buffers        []writtenBuffer    `json:"buffers,omitempty"`
	Cameras        []writtenCamera    `json:"cameras,omitempty"`
	Extensions     lit[writtenLights] `json:"extensions,omitzero"`
	Extras         own[rigExtras]     `json:"extras,omitzero"`
}

type writtenScene struct {
	Nodes []int `json:"nodes,omitempty"`
}

type writtenNode struct {
	Name        string               `json:"name,omitempty"`
	Children    []int                `json:"children,omitempty"`
	Mesh        *int                 `json:"mesh,omitempty"`
	Skin        *int                 `json:"skin,omitempty"`
	Camera      *int                 `json:"camera,omitempty"`
	Extensions  lit[writtenLightUse] `json:"extensions,omitzero"`
	Translation []float32            `json:"translation,omitempty"`
	Rotation    []float32            `json:"rotation,omitempty"`
	Scale       []float32            `json:"scale,omitempty"`
}

type writtenMesh struct {
	Name       string             `json:"name,omitempty"`
	Primitives []writtenPrimitive `json:"primitives"`
	Weights    []float32          `json:"weights,omitempty"`
	Extras     struct {
		TargetNames []string `json:"targetNames"`
	} `json:"extras,omitzero"`
}

type writtenPrimitive struct {
	Attributes map[string]int   `json:"attributes"`
	Indices    int              `json:"indices"`
	Material   int              `json:"material"`
	Targets    []map[string]int `json:"targets,omitempty"`
}

type writtenSkin struct {
	Joints              []int `json:"joints"`
	InverseBindMatrices int   `json:"inverseBindMatrices"`
}

type writtenAnimation struct {
	Name     string           `json:"name,omitempty"`
	Channels []writtenChannel `json:"channels"`
	Samplers []writtenKeys    `json:"samplers"`
	Extras   own[clipExtras]  `json:"extras,omitzero"`
}

type writtenChannel struct {
	Sampler int `json:"sampler"`
	Target  struct {
		Node       *int     `json:"node,omitempty"`
		Extensions pointing `json:"extensions,omitzero"`
		Path       string   `json:"path"`
	} `json:"target"`
}

type writtenKeys struct {
	Input         int    `json:"input"`
	Output        int    `json:"output"`
	Interpolation string `json:"interpolation"`
}

type writtenMaterial struct {
	Name string `json:"name,omitempty"`
	PBR  struct {
		Colour               [4]float32  `json:"baseColorFactor"`
		Metallic             float32     `json:"metallicFactor"`
		Roughness            float32     `json:"roughnessFactor"`
		ColourMap            *writtenUse `json:"baseColorTexture,omitempty"`
		MetallicRoughnessMap *writtenUse `json:"metallicRoughnessTexture,omitempty"`
	} `json:"pbrMetallicRoughness"`
	NormalMap    *writtenUse `json:"normalTexture,omitempty"`
	OcclusionMap *writtenUse `json:"occlusionTexture,omitempty"`
	EmissiveMap  *writtenUse `json:"emissiveTexture,omitempty"`
	Emissive     [3]float32  `json:"emissiveFactor,omitzero"`
	AlphaMode    string      `json:"alphaMode"`
	AlphaCutoff  *float32    `json:"alphaCutoff,omitempty"`
	DoubleSided  bool        `json:"doubleSided,omitempty"`
	Extensions   struct {
		Unlit    *struct{} `json:"KHR_materials_unlit,omitempty"`
		Emission struct {
			Strength float32 `json:"emissiveStrength"`
		} `json:"KHR_materials_emissive_strength,omitzero"`
	} `json:"extensions,omitzero"`
}

type writtenUse struct {
	Index      int      `json:"index"`
	TexCoord   int      `json:"texCoord,omitempty"`
	Scale      *float32 `json:"scale,omitempty"`
	Strength   *float32 `json:"strength,omitempty"`
	Extensions struct {
		Transform struct {
			Offset   [2]float32 `json:"offset"`
			Rotation float32    `json:"rotation"`
			Scale    [2]float32 `json:"scale"`
		} `json:"KHR_texture_transform"`
	} `json:"extensions,omitzero"`
}

type writtenTexture struct {
	Source  int `json:"source"`
	Sampler int `json:"sampler"`
}

type writtenSampler struct {
	MagFilter int `json:"magFilter,omitempty"`
	WrapS     int `json:"wrapS,omitempty"`
	WrapT     int `json:"wrapT,omitempty"`
}

type writtenImage struct {
	Name       string `json:"name,omitempty"`
	MimeType   string `json:"mimeType"`
	BufferView int    `json:"bufferView"`
}

type writtenAccessor struct {
	BufferView    int       `json:"bufferView"`
	ComponentType int       `json:"componentType"`
	Count         int       `json:"count"`
	Type          string    `json:"type"`
	Min           []float64 `json:"min,omitempty"`
	Max           []float64 `json:"max,omitempty"`
}

type writtenView struct {
	Buffer     int `json:"buffer"`
	ByteOffset int `json:"byteOffset"`
	ByteLength int `json:"byteLength"`
	Target     int `json:"target,omitempty"`
}

type writtenBuffer struct {
	ByteLength int `json:"byteLength"`
}
