noperspective in vec2 edge;
in vec4 paint;
out vec4 pixel;

void main() {
	pixel = paint * clamp(edge.y - abs(edge.x), 0.0, 1.0);
}
