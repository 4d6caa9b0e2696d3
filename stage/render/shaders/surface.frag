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

uniform vec4 colour;
uniform vec4 dye; // a tint, and how far it takes the place of the surface's own hue
uniform vec3 emissive;
uniform vec3 finish; // metallic, roughness, alpha cutoff
uniform vec2 strengths; // of the normal and occlusion maps
uniform float shadowLift; // metres along the normal, so that a surface does not shade itself
uniform float groundHeight;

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
	roughness = max(roughness, 0.07);
	vec3 n = surfaceNormal(), h = normalize(v + toSun);
	float nl = max(dot(n, toSun), 0.0), nv = abs(dot(n, v)) + 1e-3, nh = max(dot(n, h), 0.0);
	vec3 diffuse = base * (1.0 - metallic), mirror = mix(vec3(0.04), base, metallic);

	// GGX with Smith's masking, times pi because sunLight is already divided by it.
	float a = roughness * roughness, spread = nh * nh * (a * a - 1.0) + 1.0;
	float glint = a * a / (spread * spread) * 0.5 / mix(2.0 * nl * nv, nl + nv, a);
	float sun = nl;
#ifdef SHADOW
	sun *= sunlit((toShadow * vec4(position + n * shadowLift, 1.0)).xyz);
#endif
	vec3 direct = (diffuse + mirror * min(glint, 60.0)) * sunLight * sun;

	// The surroundings are sky over ground, and a rougher surface reflects a vaguer horizon.
	float rise = reflect(-v, n).y;
	float skyward = clamp(0.5 + rise / (0.08 + 2.0 * roughness), 0.0, 1.0);
	vec3 reflected = mix(bounceLight * 1.15, mix(vec3(0.86, 0.89, 0.93), skyLight * 1.3, clamp(rise + a * 0.5, 0.0, 1.0)), skyward);
	float graze = (1.0 - nv) * (1.0 - nv);
	mirror += max(1.0 - roughness - mirror, 0.0) * graze * graze * (1.0 - nv);
	// Some light from the eye's side keeps the shape of what is in shadow readable.
	vec3 ambient = diffuse * mix(bounceLight, skyLight, 0.5 + 0.5 * n.y) * (0.8 + 0.3 * nv) + mirror * reflected;
	ambient *= ambientLight;
#ifdef LIGHTS
	direct += base * lamplight(position, n);
#endif
	float low = max(1.0 - abs(position.y - groundHeight) * 1.4, 0.0);
	ambient *= 1.0 - 0.25 * low * low * (1.0 - max(n.y, 0.0));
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
	base.rgb = dye.rgb * mix(base.rgb, vec3(sqrt(max(base.r, max(base.g, base.b)))), dye.a);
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
