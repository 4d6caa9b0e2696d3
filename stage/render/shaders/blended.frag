// Finishes a surface that has been lit at its vertices.

in vec3 sunny;
#ifdef SHADOW
in vec3 shady, onShadowMap;
#endif
out vec4 pixel;

void main() {
#ifdef SHADOW
	pixel = vec4(mix(shady, sunny, sunlit(onShadowMap)), 1.0);
#else
	pixel = vec4(sunny, 1.0);
#endif
}
