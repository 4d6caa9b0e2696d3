in vec3 edge;
flat in vec4 paint;
out vec4 pixel;

void main() {
	pixel = paint * clamp((edge.y - abs(edge.x)) / edge.z, 0.0, 1.0);
}
