// The light that every shader of the scene shares. The sky's own values are declared before this, by declareSky.

uniform vec3 eye;
uniform float hazeEnd; // metres from the eye at which nothing but haze is left

const vec3 skyLight = vec3(0.46, 0.52, 0.62); // linear, from above
const vec3 bounceLight = vec3(0.38, 0.35, 0.30); // linear, from below

vec3 toSRGB(vec3 c) {
	return mix(1.055 * pow(max(c, 1e-5), vec3(1.0 / 2.4)) - 0.055, 12.92 * c, lessThan(c, vec3(0.0031308)));
}

// toneCurve leaves colours as they were authored up to a knee, and rolls what is brighter off towards white.
vec3 toneCurve(vec3 c) {
	const float knee = 0.7;
	vec3 over = max(c - knee, 0.0);
	return c - over + (1.0 - knee) * over / (over + 1.0 - knee);
}

vec3 hazed(vec3 shown, float metres) {
	float clear = 1.0 - clamp((metres / hazeEnd - 0.08) / 0.92, 0.0, 1.0);
	return mix(hazeColour, shown, clear * clear * clear);
}

#ifdef LIGHTS
// Three rows a light: its place and 1/range², its colour and its cone's sharpness, its cone's axis and edge.
uniform vec4 lights[3 * MOST_LIGHTS];
uniform int lightRows;

// lamplight is what the lights shed on a point with a normal. It wraps a little round a shape, as bounced light would.
vec3 lamplight(vec3 at, vec3 n) {
	vec3 sum = vec3(0.0);
	for (int i = 0; i < lightRows; i += 3) {
		vec3 to = lights[i].xyz - at;
		float square = dot(to, to) + 1e-6, part = square * lights[i].w, left = max(1.0 - part, 0.0);
		to *= inversesqrt(square);
		float cone = clamp((-dot(to, lights[i + 2].xyz) - lights[i + 2].w) * lights[i + 1].w, 0.0, 1.0);
		sum += lights[i + 1].rgb * (1.6 * left * left / (1.0 + 4.0 * part) * cone * cone * max(0.85 * dot(n, to) + 0.15, 0.0));
	}
	return sum;
}
#endif

#ifdef SHADOW
uniform sampler2DShadow shadowMap;
uniform mat4 toShadow;
uniform vec2 softness; // the blur's radius, in the map's coordinates

// sunlit is how much of the sun reaches a point of the shadow map.
float sunlit(vec3 at) {
	at.z = min(at.z, 1.0);
#define TAP(x, y) texture(shadowMap, vec3(at.xy + softness * vec2(x, y), at.z))
#ifdef FINE
	float lit = (TAP(0.34, 0.14) + TAP(-0.14, 0.34) + TAP(-0.34, -0.14) + TAP(0.14, -0.34)
		+ TAP(0.95, 0.19) + TAP(0.48, 0.72) + TAP(-0.19, 0.95) + TAP(-0.72, 0.48)
		+ TAP(-0.95, -0.19) + TAP(-0.48, -0.72) + TAP(0.19, -0.95) + TAP(0.72, -0.48)) / 12.0;
#elif defined(ONE_TAP)
	float lit = TAP(0.0, 0.0);
#else
	float lit = (TAP(0.55, 0.22) + TAP(-0.22, 0.55) + TAP(-0.55, -0.22) + TAP(0.22, -0.55)) / 4.0;
#endif
	// Shadows that run off the map fade out, in the margin that it is given for this.
	vec2 inside = min(at.xy, 1.0 - at.xy);
	return mix(1.0, lit, clamp(min(inside.x, inside.y) * 33.0, 0.0, 1.0));
}
#endif
