package document

// Sky is a scene's light and ground: a preset, and whatever differs from it.
type Sky struct {
	Origin       Origin
	Like         string   `yaml:"like" oneof:"day,overcast,evening,night,indoors"`
	SunDirection *float64 `yaml:"sun_direction" range:"-360,360" unit:"degrees"` // the facing that looks towards it
	SunHeight    *float64 `yaml:"sun_height" range:"5,89" unit:"degrees"`
	SunColour    Colour   `yaml:"sun_colour"`
	SunStrength  *float64 `yaml:"sun_strength" range:"0,4"`
	Ambient      *float64 `yaml:"ambient" range:"0,4"`
	Surface      string   `yaml:"surface" oneof:"paving,boards,grass,plain"`
	FloorColour  Colour   `yaml:"floor_colour"`
}

// Light is how an entity shines.
type Light struct {
	Colour   Colour   `yaml:"colour"`
	Strength *float64 `yaml:"strength" range:"0,20"`
	Range    *float64 `yaml:"range" range:"0.1,1000" unit:"metres"`
	Angle    *float64 `yaml:"angle" range:"1,360" unit:"degrees"`
	Tilt     *float64 `yaml:"tilt" range:"-90,90" unit:"degrees"`
}

// Lens is how a camera entity sees.
type Lens struct {
	Angle *float64 `yaml:"angle" range:"1,170" unit:"degrees"`
	Tilt  *float64 `yaml:"tilt" range:"-90,90" unit:"degrees"`
}
