// Shades a metallic-roughness surface.

#ifndef DEPTH
in vec3 position;
#ifdef NORMALS
in vec3 normal;
#endif
#ifdef TANGENTS
in vec4 tangent;
#endif
#endif
#ifdef TEXTURED
in vec4 uvs;
#endif
#ifdef COLOURS
in vec4 vertexColour;
#endif
out vec4 pixel;

uniform vec2 strengths; // of the normal and occlusion maps

uniform sampler2D colourMap, finishMap, normalMap, occlusionMap, emissiveMap;
uniform mat3 uvMaps[5]; // each transforms a map's UVs; its last element is the UV set
#define UV(i) (uvMaps[i] * vec3(mix(uvs.xy, uvs.zw, uvMaps[i][2][2]), 1.0)).xy

#ifndef DEPTH
vec3 surfaceNormal() {
#ifdef NORMALS
	float side = gl_FrontFacing ? 1.0 : -1.0;
	vec3 n = normal * inversesqrt(max(dot(normal, normal), 1e-12));
#else
	float side = 1.0;
	vec3 n = normalize(cross(dFdx(position), dFdy(position)));
#endif
#ifdef NORMAL_MAP
	vec2 uv = UV(2);
	vec3 bump = texture(normalMap, uv).xyz * 2.0 - 1.0;
#ifdef TANGENTS
	vec3 t = tangent.xyz, b = cross(n, t) * tangent.w;
#else
	// Solve for the directions in which U grows and V shrinks: V runs down a picture, and its green points up.
	vec2 dx = dFdx(uv), dy = dFdy(uv);
	float turn = sign(dx.x * dy.y - dx.y * dy.x);
	vec3 t = turn * (dFdx(position) * dy.y - dFdy(position) * dx.y);
	vec3 b = turn * (dFdx(position) * dy.x - dFdy(position) * dx.x);
	t *= inversesqrt(max(dot(t, t), 1e-36));
	b *= inversesqrt(max(dot(b, b), 1e-36));
#endif
	n = normalize((t * bump.x + b * bump.y) * strengths.x + n * max(bump.z, 0.01));
#endif
	return n * side;
}

vec3 shade(vec3 base, vec3 v) {
	float metallic = finish.x, roughness = finish.y;
#ifdef FINISH_MAP
	vec4 mapped = texture(finishMap, UV(1));
	metallic *= mapped.b;
	roughness *= mapped.g;
#endif
	vec3 n = surfaceNormal(), direct, ambient;
	daylit(base, position, n, v, metallic, roughness, direct, ambient);
#ifdef SHADOW
	direct *= sunlit((toShadow * vec4(position + n * shadowLift, 1.0)).xyz);
#endif
#ifdef LIGHTS
	direct += base * lamplight(position, n);
#endif
#ifdef OCCLUSION_MAP
	ambient *= mix(1.0, texture(occlusionMap, UV(3)).r, strengths.y);
#endif
	vec3 glow = emissive;
#ifdef EMISSIVE_MAP
	glow *= texture(emissiveMap, UV(4)).rgb;
#endif
	return toneCurve(direct + ambient + glow);
}
#endif

void main() {
	vec4 base = colour;
#ifdef COLOURS
	base *= vertexColour;
#endif
#ifdef COLOUR_MAP
	base *= texture(colourMap, UV(0));
#endif
	base.rgb = dyed(base.rgb);
#ifdef DEPTH
	pixel = vec4(1.0);
#else
	vec3 toEye = eye - position;
	float metres = length(toEye);
#ifndef UNLIT
	base.rgb = shade(base.rgb, toEye / metres);
#endif
	pixel = vec4(hazed(toSRGB(base.rgb), metres), 1.0);
#ifdef BLEND
	pixel *= clamp(base.a, 0.0, 1.0);
#endif
#endif
	// Last, because derivatives are undefined after a neighbour is discarded.
#ifdef MASK
	if (base.a < finish.z) discard;
#endif
}
