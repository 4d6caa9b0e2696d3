in vec2 corner;
out vec4 pixel;

uniform mat3 toRay; // from a corner to the direction in which it looks

void main() {
	vec3 ray = normalize(toRay * vec3(corner * 2.0 - 1.0, 1.0));
	float low = 1.0 - max(ray.y, 0.0);
	low *= low;
	float glare = max(dot(ray, toSun), 0.0);
	glare *= glare;
	glare *= glare;
	vec3 sky = mix(zenithColour, hazeColour, low * low);
	pixel = vec4(sky + (1.0 - low) * glare * glare * vec3(0.46, 0.355, 0.133) * sunLight, 1.0);
}
