// Shades the floor and the grass round it. It covers most of most pictures, so it reads no texture, and
// its colours are already lit by day, and in sRGB.

in vec2 place;
out vec4 pixel;

uniform vec2 floorHalf;
uniform float groundHeight;

// cover is how much of a pixel, of a size in metres, lies on a line that is some metres away and twice reach wide.
vec2 cover(vec2 away, vec2 reach, vec2 size) {
	return clamp((reach - away) / size + 0.5, 0.0, 1.0) * min(2.0 * reach / size, 1.0);
}

void main() {
	vec2 size = fwidth(place) + 1e-6;
	float detail = clamp(1.0 - 2.5 * max(size.x, size.y), 0.0, 1.0);

#if defined(PLAIN)
	vec3 paving = stone;
#elif defined(GRASS)
	vec2 wave = abs(fract(place * 0.23 + abs(fract(place.yx * 0.13) - 0.5) * 1.7) - 0.5);
	vec3 paving = stone * (1.0 + detail * 0.12 * (wave.x + wave.y - 0.5));
#elif defined(BOARDS)
	const vec2 board = vec2(2.4, 0.3);
	vec2 along = place / board;
	along.x += floor(along.y) * 0.382;
	vec2 slab = floor(along);
	float shade = fract(dot(slab, vec2(0.618, 0.414)) + slab.x * slab.y * 0.271) - 0.5;
	vec2 joints = cover((0.5 - abs(along - slab - 0.5)) * board, vec2(0.006), size);
	vec3 paving = stone * (1.0 + detail * detail * (0.07 * shade - 0.25 * max(joints.x, joints.y)));
#else
	// Slabs of a metre, each of a slightly different shade.
	vec2 slab = floor(place);
	float shade = fract(dot(slab, vec2(0.618, 0.414)) + slab.x * slab.y * 0.271) - 0.5;
	vec2 joints = cover(0.5 - abs(place - slab - 0.5), vec2(0.011), size);
	vec3 paving = stone * (1.0 + detail * (0.035 * shade - 0.13 * max(joints.x, joints.y)));
#endif

	vec2 beyond = abs(place) - floorHalf;
	vec2 offPaving = clamp(beyond / size + 0.5, 0.0, 1.0), offKerb = clamp((beyond - 0.18) / size + 0.5, 0.0, 1.0);
	vec3 shown = mix(mix(paving, kerb, max(offPaving.x, offPaving.y)), grass, max(offKerb.x, offKerb.y));
#ifdef GRID
	vec2 fifths = cover(abs(fract(place * 0.2 + 0.5) - 0.5) * 5.0, size * 0.5, size) * clamp(1.0 - size * 1.2, 0.0, 1.0);
	vec2 axes = cover(abs(place), size * 0.6, size);
	shown *= 1.0 - 0.17 * max(fifths.x, fifths.y);
	shown = mix(mix(shown, vec3(0.26, 0.45, 0.82), 0.55 * axes.x), vec3(0.80, 0.30, 0.28), 0.55 * axes.y);
#endif
	vec3 position = vec3(place.x, groundHeight, place.y);
#ifdef SHADOW
	vec3 light = mix(inShade, inSun, sunlit((toShadow * vec4(position, 1.0)).xyz));
#else
	vec3 light = inSun;
#endif
#ifdef LIGHTS
	light = sqrt(light * light + lamplight(position, vec3(0.0, 1.0, 0.0)) / (1.0 + light * light));
#endif
	pixel = vec4(hazed(shown * light, distance(eye, position)), 1.0);
}
