// A metallic-roughness material in daylight, for a pixel or for a vertex.

uniform vec4 colour;
uniform vec4 dye; // a tint, and how far it takes the place of the surface's own hue
uniform vec3 emissive;
uniform vec3 finish; // metallic, roughness, alpha cutoff
uniform float shadowLift; // metres along the normal, so that a surface does not shade itself
uniform float groundHeight;

vec3 dyed(vec3 base) {
	return dye.rgb * mix(base, vec3(sqrt(max(base.r, max(base.g, base.b)))), dye.a);
}

// daylit gives the light that a point with a normal sends along v: of the sun if that reaches it, and of the surroundings.
void daylit(vec3 base, vec3 at, vec3 n, vec3 v, float metallic, float roughness, out vec3 direct, out vec3 ambient) {
	roughness = max(roughness, 0.07);
	vec3 h = normalize(v + toSun);
	float nl = max(dot(n, toSun), 0.0), nv = abs(dot(n, v)) + 1e-3, nh = max(dot(n, h), 0.0);
	vec3 diffuse = base * (1.0 - metallic), mirror = mix(vec3(0.04), base, metallic);

	// GGX with Smith's masking, times pi because sunLight is already divided by it.
	float a = roughness * roughness, spread = nh * nh * (a * a - 1.0) + 1.0;
	float glint = a * a / (spread * spread) * 0.5 / mix(2.0 * nl * nv, nl + nv, a);
	direct = (diffuse + mirror * min(glint, 60.0)) * sunLight * nl;

	// The surroundings are sky over ground, and a rougher surface reflects a vaguer horizon.
	float rise = reflect(-v, n).y;
	float skyward = clamp(0.5 + rise / (0.08 + 2.0 * roughness), 0.0, 1.0);
	vec3 reflected = mix(bounceLight * 1.15, mix(vec3(0.86, 0.89, 0.93), skyLight * 1.3, clamp(rise + a * 0.5, 0.0, 1.0)), skyward);
	float graze = (1.0 - nv) * (1.0 - nv);
	mirror += max(1.0 - roughness - mirror, 0.0) * graze * graze * (1.0 - nv);
	// Some light from the eye's side keeps the shape of what is in shadow readable.
	ambient = diffuse * mix(bounceLight, skyLight, 0.5 + 0.5 * n.y) * (0.8 + 0.3 * nv) + mirror * reflected;
	float low = max(1.0 - abs(at.y - groundHeight) * 1.4, 0.0);
	ambient *= ambientLight * (1.0 - 0.25 * low * low * (1.0 - max(n.y, 0.0)));
}
